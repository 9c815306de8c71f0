#!/bin/sh
# Usage: confine.sh INSIDE HOME LAYERS CACHES FOLDER...
# Runs in a new mount namespace, and gives it a root in which the host's files are read-only. The
# new folder INSIDE holds HOME, CACHES and a `tmp`. Each FOLDER takes writes, which go to the same
# path below LAYERS/upper.
# It says "ready", and holds the namespace open until its input ends.
set -eu
inside=$1 home=$2 layers=$3 caches=$4
shift 4
root=$layers/root upper=$layers/upper
newline='
'

attach() { mount --no-mtab --no-canonicalize "$@"; }

# The kernel writes a space as \040, which printf knows as \0040.
host_mounts=$(cut -d ' ' -f 5 /proc/self/mountinfo | sort -u | sed 's/\\/\\0/g')

each_mount() {
  while IFS= read -r point; do
    case $point in *\\*) point=$(printf %b "$point") ;; esac
    "$@" "$point"
  done <<END
$host_mounts
END
}

make_read_only() {
  case $1 in /proc | /proc/* | /dev/pts) return ;; esac
  # One that is hidden by another, or closed to this user, cannot be changed and need not be.
  attach -o remount,bind,ro "$1" 2>/dev/null || [ ! -w "$1" ] || attach -o remount,bind,ro "$1"
}

# Shows a path of the host at the same place in the new root, where $2 is the folder that stands for
# "/".
show() {
  if [ -L "$1" ]; then
    cp -P "$1" "$2$1"
  elif [ -d "$1" ]; then
    attach --rbind -o X-mount.mkdir "$1" "$root$1"
  elif [ -e "$1" ]; then
    true >>"$2$1" && attach --bind "$1" "$root$1"
  fi
}

note_if_below() {
  case $2 in "$1"/*) below=$below$2$newline ;; esac
}

# Descriptors spare quoting the paths. `volatile` spares a sync of the whole disk at the end.
overlay() {
  count=$((count + 1))
  overlay_folders=lowerdir=/proc/self/fd/5,upperdir=/proc/self/fd/6,workdir=/proc/self/fd/7
  mkdir -p "$upper$1" "$layers/work/$count" &&
    attach -t overlay killgate "$root$1" 5<"$1" 6<"$upper$1" 7<"$layers/work/$count" \
      -o "$overlay_folders,userxattr,index=off,volatile"
}

# An overlay leaves out the mounts below its folder, and only root may have one there. Others get
# one for each entry.
cover() {
  below=''
  each_mount note_if_below "$1"
  if overlay "$1" 2>/dev/null; then
    printf %s "$below" | while IFS= read -r point; do
      attach --rbind "$point" "$root$point" 2>/dev/null || true
    done
  elif [ -n "$below" ] || [ "$2" = asked ]; then
    attach --bind "$upper$1" "$root$1"
    for entry in "$1"/* "$1"/.[!.]*; do
      # An entry may vanish meanwhile, or be closed to this user.
      if [ -L "$upper$entry" ] || ! show "$entry" "$upper" 2>/dev/null; then continue; fi
      if [ -d "$entry" ] && [ ! -L "$entry" ] && [ -r "$entry" ]; then cover "$entry" found; fi
    done
  fi
}

mkdir -p "$root$inside/home" "$root$inside/tmp" "$root$inside/caches" "$root$inside/view"
attach --bind "$layers" "$layers"
attach --bind --make-unbindable "$root" "$root"
attach --bind "$home" "$root$inside/home"
attach --bind "$upper$inside/tmp" "$root$inside/tmp"
attach --bind "$caches" "$root$inside/caches"
each_mount make_read_only

for entry in /* /.[!.]*; do
  show "$entry" "$root"
done
count=0
for folder; do cover "$folder" asked; done
# The folders of all workers lie in one, and one side's tests are not to read the other's.
scratch=${layers%/*/*}
[ ! -d "$root$scratch" ] || attach -t tmpfs -o size=4k killgate "$root$scratch"
# A socket does not answer through an overlay. These are where a display and databases are looked
# for.
for socket in /tmp/.X11-unix/X* /tmp/.s.PGSQL.* /tmp/mysql.sock; do
  if [ -S "$socket" ]; then attach --bind "$socket" "$root$socket"; fi
done

cd "$root"
pivot_root . .
umount --no-mtab --no-canonicalize --lazy .
cd /
attach --make-private -o remount,bind,ro /
echo ready
read -r _ || true
