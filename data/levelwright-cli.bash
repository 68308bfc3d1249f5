# Bash completion for levelwright-cli. Where it offers nothing, bash offers file names.
# shellcheck shell=bash

_levelwright_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
  local command=${COMP_WORDS[1]} words='' prefix=''

  # Bash splits --deal=sh into three words.
  if [[ $word == = ]]; then
    word=''
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    words='rate solve hint check tune order export convert render bench --help --version'
  elif [[ $word == -* ]]; then
    case $command in
      rate) words='--plays --deal --player' ;;
      solve) words='--deal' ;;
      hint) words='--history --method' ;;
      check) words='--min-ratio --plays' ;;
      tune) words='--target --par --penalties --seconds --max-change --allow' ;;
      order) words='--plays' ;;
      export) words='--deals --plays' ;;
      convert) words='--to' ;;
      render) words='--scale --to --curve --path --dark --plays' ;;
      bench) words='--deal --player' ;;
    esac
    words+=' --level --seed --threads --format --output --help'
  else
    case $command$option in
      *--format) words='table csv json' ;;
      *--deal) words='forward shuffle backward fixed' ;;
      *--player) words='random greedy perfect' ;;
      *--method) words='cached exact' ;;
      convert--to) words='pack kmahjongg gnome kyodai mah xmahjongg pysol' ;;
      render--to) words='png svg pdf' ;;
      *--allow)
        words='resize taller asymmetry'
        prefix=${word%"${word##*,}"}
        word=${word##*,}
        ;;
    esac
  fi

  mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$words" -- "$word")
}

complete -o default -F _levelwright_cli levelwright-cli
