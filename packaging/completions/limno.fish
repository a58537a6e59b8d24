function __limno_candidates
    set -l words (commandline -opc)
    set -l begun (commandline -ct | string unescape)
    $words[1] complete-words $words[2..-1] "$begun" 2>/dev/null
end
complete -c limno -f -n '__limno_candidates | string length -q' -a '(__limno_candidates)'
