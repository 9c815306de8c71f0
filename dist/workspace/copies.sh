# shellcheck shell=sh
# A worker's copies of the project. This runs as one long-lived shell in the worker's home, since starting a process
# from outside a container costs more than most of these commands do.
#
# Each copy NAME has NAME/project, where tests run; NAME/kept, what that should hold; and NAME/stamp, which is newer
# than all that they agree on. KILLGATE_UNWATCHED names the folders whose content may come and go.

start_copy() {
  mkdir "$1" && cp -al project "$1/kept"
}

leave_out() (
  cd "$1/kept" && shift && rm -rf -- "$@"
)

finish_copy() {
  cp -a "$1/kept" "$1/project" && stamp "$1"
}

remove_copy() {
  chmod -R u+w "$1/project"
  rm -rf "$1"
}

# File dates are only as fine as the kernel's tick, so the next write must wait for the next one.
stamp() {
  touch "$1/stamp" && sleep 0.01
}

changed_paths() {
  cd "$1/project" || return
  set --
  for folder in $KILLGATE_UNWATCHED; do set -- "$@" -name "$folder" -prune -o; done
  find . "$@" -newer ../stamp -print
  cd ../.. || exit
}

is_unwatched() {
  case " $KILLGATE_UNWATCHED " in *" ${1##*/} "*) return 0 ;; *) return 1 ;; esac
}

# Makes the paths on standard input in folder $2 what they are in folder $1, and prints a line for each repair.
mirror() {
  while IFS= read -r path; do
    if [ -d "$1/$path" ] && [ -d "$2/$path" ] && [ ! -L "$1/$path" ] && [ ! -L "$2/$path" ]; then
      for entry in "$1/$path"/* "$1/$path"/.[!.]* "$2/$path"/* "$2/$path"/.[!.]*; do
        name=$path/${entry##*/}
        if is_unwatched "$name"; then continue; fi
        if exists "$1/$name"; then exists "$2/$name" || replace "$1" "$2" "$name"; else
          ! exists "$2/$name" || replace "$1" "$2" "$name"
        fi
      done
      folders="$folders$path
"
    elif exists "$1/$path" || exists "$2/$path"; then
      replace "$1" "$2" "$path"
    fi
  done
  printf %s "$folders" | while IFS= read -r path; do touch -c -r "$1/$path" "$2/$path"; done
}

exists() {
  [ -e "$1" ] || [ -L "$1" ]
}

replace() {
  rm -rf "${2:?}/$3"
  if exists "$1/$3"; then echo "changed $3" && cp -a "$1/$3" "$2/$3"; else echo "new $3"; fi
}

# Undoes what a run wrote.
restore() {
  [ -d "$1/project" ] || { echo 'changed .' && finish_copy "$1"; return; }
  changed_paths "$1" >"$1/changed"
  [ ! -s "$1/changed" ] || (folders='' && mirror "$1/kept" "$1/project" <"$1/changed")
}

# Removes paths that a run is known to make, which is much quicker than searching for them.
remove_paths() {
  cd "$1/project" || return 0
  shift
  rm -rf -- "$@"
  cd ../.. || exit
}

# Takes what a build, or loading the suite, wrote for part of the copy.
adopt() {
  changed_paths "$1" >"$1/changed"
  [ ! -s "$1/changed" ] || { (folders='' && mirror "$1/project" "$1/kept" <"$1/changed") && stamp "$1"; }
}

while IFS= read -r command; do
  eval "$command" </dev/null 2>&1
  printf '\n%s %s\n' killgate-status "$?"
done
