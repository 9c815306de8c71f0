# shellcheck shell=sh
# A copy's `vendor` is a folder of links to the installed one, and PHP resolves links in __DIR__.
# Through them, Composer's autoloader would find the installed project's source, which has no mutant
# in it.

# Takes the folder of a composer.json in the copy.
own_vendor() (
  if [ -L "$1/vendor" ] && installed=$(cd -P "$1/vendor" && pwd); then
    rm "$1/vendor" && mkdir "$1/vendor" && ln -s "$installed"/* "$1/vendor"
  fi
  [ -L "$1/vendor/composer" ] || return 0
  cd "$1/vendor" || return
  installed=$(dirname "$(readlink composer)")
  for name in autoload*.php bin composer; do
    if [ -L "$name" ]; then rm "$name" && cp -PRp "$installed/$name" .; fi
  done
  # A package of a `path` repository is a relative link, which must lead to the copy's own source.
  for package in */*; do
    owner=${package%/*}
    if [ -L "$owner" ] && [ -L "$package" ]; then
      rm "$owner" && mkdir "$owner" && link_packages "$installed" "$owner"
    fi
  done
  # The installed autoloader knows the head's files, and a reference can have others.
  if grep -q '"classmap' ../composer.json ||
    ! cmp -s ../composer.json "$installed/../composer.json"; then
    composer dump-autoload --working-dir=.. --no-plugins --no-scripts --no-interaction \
      </dev/null >/dev/null 2>&1
  fi
)

link_packages() {
  for entry in "$1/$2"/*; do
    if [ -L "$entry" ] && (cd "$2" && [ -e "$(readlink "$entry")" ]); then
      cp -P "$entry" "$2/"
    else
      ln -s "$entry" "$2/"
    fi
  done
}
