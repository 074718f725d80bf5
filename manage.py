#!/usr/bin/env python
from screengloss.cli import main

if __name__ == "__main__":
    main()
