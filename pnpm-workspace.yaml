packages:
  - packages/*
  - apps/*
  - test

# Every dependency ships its binaries in the registry, so no install script has to run.
ignoreScripts: true
