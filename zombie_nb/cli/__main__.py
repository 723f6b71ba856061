"""`python -m zombie_nb.cli`."""

from zombie_nb.cli import main

if __name__ == "__main__":
    main()
