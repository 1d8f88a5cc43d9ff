packages:
  - packages/*
  - apps/*
  - tools/*
  - examples/embed-*
  - examples/protocol-openai-agents
# Every binary we use ships inside a registry package, so no install script has to run.
ignoredBuiltDependencies:
  - esbuild
# The Agent SDK's copy of the client is a large native binary. Its test takes the client from tools/client-rig.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
