from trashkit.cli import main

main()
