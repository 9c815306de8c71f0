#!/bin/sh
# Starts the probe. Forks share the opcache's memory, so what one of them compiles the next finds
# ready.
folder=$(dirname "$0")
export PHP_INI_SCAN_DIR="${PHP_INI_SCAN_DIR-}:$folder"
# Xdebug is off already, and Behat would start PHP anew to be rid of it.
export BEHAT_ALLOW_XDEBUG=1
exec php -d opcache.enable_cli=1 "$folder/killgate-behat.php"
