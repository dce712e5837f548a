from boxsplitgen.cli import main

main()
