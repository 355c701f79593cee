"""The teacher's dashboard and the projector. They hold no state: the server does."""
