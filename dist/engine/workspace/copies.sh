# shellcheck shell=sh
# A worker's copies of the project. This runs as one long-lived shell in the worker's home, since
# starting a process from outside a container costs more than most of these commands do.
#
# Each copy NAME has NAME/project, where tests run; NAME/kept, what that should hold; and
# NAME/stamp, which is newer than all that they agree on. KILLGATE_UNWATCHED names the folders whose
# content may come and go.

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

# A file that is moved, or copied with its date, shows only in the time of its last change, which
# BusyBox cannot ask for.
if find . -prune -cnewer . >/dev/null 2>&1; then touched=-cnewer; else touched=-newer; fi

changed_paths() (
  cd "$1/project" || exit
  set --
  for folder in $KILLGATE_UNWATCHED; do set -- "$@" -name "$folder" -prune -o; done
  # 1 is for a path that vanished or cannot be read.
  find . "$@" \( -newer ../stamp -o ! -type d "$touched" ../stamp \) -print || [ $? = 1 ]
)

is_unwatched() {
  case " $KILLGATE_UNWATCHED " in *" ${1##*/} "*) return 0 ;; *) return 1 ;; esac
}

# Makes the paths on standard input in folder $2 what they are in folder $1, and prints a line for
# each repair.
mirror() {
  folders='' status=0
  while IFS= read -r path; do
    if [ -d "$1/$path" ] && [ -d "$2/$path" ] && [ ! -L "$1/$path" ] && [ ! -L "$2/$path" ]; then
      for entry in "$1/$path"/* "$1/$path"/.[!.]* "$2/$path"/* "$2/$path"/.[!.]*; do
        name=$path/${entry##*/}
        # Such a folder may come and go by itself, but not one that the copy began with.
        if is_unwatched "$name" && ! exists "project/$name"; then continue; fi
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
  return "$status"
}

exists() {
  [ -e "$1" ] || [ -L "$1" ]
}

replace() {
  rm -rf "${2:?}/$3"
  if exists "$1/$3"; then
    echo "changed $3" && cp -a "$1/$3" "$2/$3" || status=1
  else
    echo "new $3"
  fi
}

# Undoes what a run wrote. Further arguments are paths that Killgate wrote, which may lie where no
# search looks.
restore() {
  [ -d "$1/project" ] || { echo 'changed .' && finish_copy "$1"; return; }
  paths=$(changed_paths "$1" && shift && for path; do printf './%s\n' "$path"; done) || return
  if [ -n "$paths" ]; then
    repairs=$(printf '%s\n' "$paths" | mirror "$1/kept" "$1/project") || return
    printf '%s\n' "$repairs"
    case $repairs in *'changed '*) stamp "$1" ;; esac
  fi
  has_room
}

# On a full disk scenarios fail whatever the mutant, and that would pass for kills.
has_room() {
  printf '%65536s' '' 2>/dev/null >>room && : >room && return
  echo 'The disk is full.'
  return 1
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
  paths=$(changed_paths "$1") || return
  [ -n "$paths" ] || return 0
  # What a server that the suite started has removed meanwhile is no loss.
  printf '%s\n' "$paths" | mirror "$1/project" "$1/kept"
  has_room && stamp "$1"
}

while IFS= read -r command; do
  eval "$command" </dev/null 2>&1
  printf '\n%s %s\n' killgate-status "$?"
done
