<?php

// What instrumented PHP calls: the switch, the trace and the loop guard.
//
// A process that the steps start learns the active mutant from a file and appends its trace to
// another, so neither depends on the environment that it was given, nor on its ending cleanly.

declare(strict_types=1);

namespace Killgate;

final class EndlessLoop extends \Error
{
}

final class Runtime
{
    private const ACTIVE_FILE = __DIR__ . '/active';
    private const TRACE_FILE = __DIR__ . '/trace';
    private const CHILD_STARTED = 0;

    public static int $active = 0;
    public static int $ticks = 0;
    public static int $maxTicks = PHP_INT_MAX;
    /** The process that keeps its trace in memory. */
    private static ?int $owner = null;
    /** @var array<int, true> */
    private static array $hits = [];
    /** @var array<string, array<int, true>> */
    private static array $calls = [];

    public static function hit(int $point): void
    {
        if (isset(self::$hits[$point])) {
            return;
        }
        self::$hits[$point] = true;
        if (self::$owner !== getmypid()) {
            file_put_contents(self::TRACE_FILE, "$point\n", FILE_APPEND);
        }
    }

    public static function enter(int $point): void
    {
        self::hit($point);
        $caller = debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS, 2)[1]['file'] ?? null;
        if ($caller !== null) {
            self::$calls[$caller][$point] = true;
        }
    }

    public static function tick(): bool
    {
        return ++self::$ticks <= self::$maxTicks
            || throw new EndlessLoop('This loop seems endless.');
    }

    /** Switches a mutant on in this process, and in those that it starts. */
    public static function activate(int $mutant): void
    {
        self::$owner = getmypid();
        self::$active = $mutant;
        // Overwritten in place at a fixed width: truncating a file makes some file systems flush
        // it.
        $file = fopen(self::ACTIVE_FILE, 'c');
        fprintf($file, '%12d', $mutant);
        fclose($file);
    }

    /** A page that is already open learns of a new scenario by a new mark, within 50 ms. */
    public static function beginScenario(): void
    {
        if (getenv('KILLGATE_PAGES') === false) {
            return;
        }
        $file = fopen(self::ACTIVE_FILE, 'c');
        fprintf($file, '%12d%12d', self::$active, random_int(0, 10 ** 9));
        fclose($file);
        usleep(55_000);
    }

    /**
     * Settles which mutant the project's constants see. It must come before any of them is read.
     */
    public static function beginLoading(): void
    {
        define('Killgate\ACTIVE_AT_LOAD', self::$active);
    }

    public static function startAsChild(): void
    {
        self::$active = (int) file_get_contents(self::ACTIVE_FILE);
        self::beginLoading();
        self::hit(self::CHILD_STARTED);
    }

    /**
     * The points hit since the last call, in order, and those that each file called.
     *
     * @return array{array<int, true>, array<string, array<int, true>>}
     */
    public static function takeTrace(): array
    {
        if (file_exists(self::TRACE_FILE)) {
            self::$hits += array_fill_keys(file(self::TRACE_FILE, FILE_IGNORE_NEW_LINES), true);
            unlink(self::TRACE_FILE);
        }
        $trace = [self::$hits, self::$calls];
        self::$hits = self::$calls = [];
        return $trace;
    }
}

if (!defined('Killgate\IS_PROBE')) {
    Runtime::startAsChild();
}
