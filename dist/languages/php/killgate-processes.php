<?php

declare(strict_types=1);

namespace Killgate;

/**
 * Gives each run a process of its own. Static properties cache so much in PHP that none can be used
 * twice.
 */
final class Processes
{
    /** Both the signal and the status with which a run ends once it has said all that it has to. */
    private const FINISHED = 9;
    private const TERMINATE = 15;

    private string $script;
    private string $directory;
    private array $environment;
    private array $socketsAtStart;

    public function __construct()
    {
        $this->script = get_included_files()[0];
        $this->directory = getcwd();
        $this->environment = getenv();
        $this->socketsAtStart = self::sockets();
    }

    public static function canFork(): bool
    {
        return function_exists('pcntl_fork') && function_exists('posix_kill');
    }

    /** Says whether the run finished. */
    public function fork(callable $run): bool
    {
        $child = pcntl_fork();
        if ($child === -1) {
            throw new \RuntimeException('PHP could not fork.');
        }
        if ($child === 0) {
            clearstatcache();
            $run();
            self::end();
        }
        pcntl_waitpid($child, $status);
        self::endLeftovers();
        return pcntl_wifsignaled($status) && pcntl_wtermsig($status) === self::FINISHED;
    }

    /** Starts the probe anew with one line to read, and says whether it finished. */
    public function startAgain(string $line): bool
    {
        // Each build has a path of its own and never changes, so its compiled code is safe to keep.
        $cache = __DIR__ . '/compiled';
        is_dir($cache) || mkdir($cache);
        $settings = [
            '-dopcache.enable_cli=1',
            '-dopcache.file_cache_only=1',
            "-dopcache.file_cache='$cache'",
        ];
        $command = [PHP_BINARY, ...$settings, $this->script];
        $descriptors = [4 => ['pipe', 'r']];
        $child = proc_open($command, $descriptors, $pipes, $this->directory, $this->environment);
        fwrite($pipes[4], "$line\n");
        $status = proc_close($child);
        self::endLeftovers();
        return $status === self::FINISHED;
    }

    /**
     * `exit` would run destructors and shutdown functions, and so take down what the next fork
     * needs.
     */
    public static function end(): void
    {
        if (function_exists('posix_kill')) {
            posix_kill(getmypid(), self::FINISHED);
        }
        exit(self::FINISHED);
    }

    /** Whether this process has sockets or children, which a fork could not have to itself. */
    public function holdsResources(): bool
    {
        return array_diff(self::sockets(), $this->socketsAtStart) || get_resources('process');
    }

    private static function sockets(): array
    {
        clearstatcache();
        $isSocket = fn (string $path) => file_exists($path) && fileperms($path) >> 12 === 014;
        return array_filter(glob('/dev/fd/*'), $isSocket);
    }

    /**
     * A server that a failed scenario did not stop would answer the next one with this mutant still
     * on.
     */
    private static function endLeftovers(): void
    {
        if (!function_exists('posix_kill') || posix_getpgrp() !== getmypid()) {
            return;
        }
        if (self::canFork()) {
            pcntl_signal(self::TERMINATE, SIG_IGN);
            posix_kill(0, self::TERMINATE);
            pcntl_signal(self::TERMINATE, SIG_DFL);
            return;
        }
        // Without pcntl, this process could not ignore a signal to its whole group.
        foreach (array_map('intval', array_map('basename', glob('/proc/[0-9]*'))) as $id) {
            if ($id !== getmypid() && posix_getpgid($id) === getmypid()) {
                posix_kill($id, self::TERMINATE);
            }
        }
    }
}
