packages:
  - apps/*
  - packages/*
  - packages/puzzles/*

# These ship their binaries as packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
