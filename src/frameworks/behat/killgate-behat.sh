#!/bin/sh
# Starts the probe. Forks share the opcache's memory, so what one of them compiles the next finds ready.
folder=$(dirname "$0")
export PHP_INI_SCAN_DIR="${PHP_INI_SCAN_DIR-}:$folder"
exec php -d opcache.enable_cli=1 "$folder/killgate-behat.php"
