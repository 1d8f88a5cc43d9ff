#!/bin/sh
# Hands one hook payload to Pawl. $1 is the event.
bin=${XDG_STATE_HOME:-$HOME/.local/state}/pawl/bin
# That launcher is quicker, and safe only where a timeout denies the call.
timeout_passes() {
  case $AI_AGENT in claude-code_2-1-[12]??_*|claude-code_2-1-3[0-2]?_*) ;; *) [ -n "$COPILOT_PROJECT_DIR" ];; esac
}
if [ "$1" = PreToolUse ] && ! timeout_passes; then bin=$bin/before-call:$bin; fi
if pawl=$(PATH="$bin:$PATH" command -v pawl); then
  exec "$pawl" hook claude-code
fi

# A team can switch the plugin on for everyone, and whoever has no Pawl must not be locked out.
if [ "$1" = SessionStart ] && [ -e "$CLAUDE_PROJECT_DIR/pawl.toml" ]; then
  echo '{"systemMessage":"The Pawl plugin guards nothing, as `pawl` is not on the PATH."}'
fi
