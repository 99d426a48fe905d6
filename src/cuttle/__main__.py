"""`python -m cuttle` is the `cuttle` command."""

from cuttle._cli import main

if __name__ == "__main__":
    main()
