#!/bin/sh
# Usage: show-copy.sh MOUNT INSIDE COPY WORK_TREE COMMAND...
# Runs COMMAND, in a mount namespace of its own, with COPY laid over the work tree. An editable
# install or any other absolute path then leads to the source under test. MOUNT is the mount
# program, which the tests' PATH may lack.
mount=$1 inside=$2 copy=$3 work_tree=$4
shift 4

lay() {
  "$mount" --no-mtab --no-canonicalize -t overlay \
    -o "ro,userxattr,lowerdir=$inside/points:$1" killgate "$inside/view"
}

{
  # Only root may overlay a folder that has mounts below it.
  lay /proc/self/fd/5:/proc/self/fd/6 2>/dev/null || lay /proc/self/fd/5 || exit
  "$mount" --no-mtab --no-canonicalize --all --fstab "$inside/fstab" || exit
} 5<"$copy" 6<"$work_tree"
exec "$@"
