from rea.cli import main

raise SystemExit(main())
