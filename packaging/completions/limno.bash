# shellcheck shell=bash
_limno() {
  local candidate
  COMPREPLY=()
  while IFS= read -r candidate; do
    # Labels and the names of datasets are users' text.
    COMPREPLY+=("$(printf %q "$candidate")")
  done < <("$1" complete-words "${COMP_WORDS[@]:1:COMP_CWORD-1}" "${2//\\/}" 2>/dev/null)
}
complete -o default -F _limno limno
