# Only pnpm reads this. It stops unless it is told whether to run esbuild's install script, which is not needed.
packages: [.]
allowBuilds:
  esbuild: false
