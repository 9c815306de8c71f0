<?php

declare(strict_types=1);

namespace Killgate;

/** The probe's end of the channel, and the host's names for files. */
final class Host
{
    /** @var resource */
    private static $replies;
    private static string $root;

    public static function connect(string $root): void
    {
        self::$replies = fopen('php://fd/3', 'w');
        self::$root = realpath($root) . '/';
    }

    public static function send(string $type, array $fields = []): void
    {
        $line = json_encode(['type' => $type] + $fields, JSON_INVALID_UTF8_SUBSTITUTE);
        fwrite(self::$replies, "$line\n");
    }

    public static function sendUnloadable(\Throwable $error): void
    {
        $path = self::pathOf($error->getFile());
        fwrite(STDERR, $error->getMessage() . ($path ? " ($path:{$error->getLine()})" : '') . "\n");
        self::send('unloadable');
    }

    /** The path from the repository's root, or null for a file that is not the project's own. */
    public static function pathOf(string $file): ?string
    {
        if (!str_starts_with($file, self::$root) || str_ends_with($file, "eval()'d code")) {
            return null;
        }
        $path = substr($file, strlen(self::$root));
        // In a shop, `features/vendor` is about those who sell.
        $isInstalled = preg_match('~^(.*?/)??vendor/~', $path, $found)
            && is_dir(self::$root . "$found[0]composer");
        return $isInstalled ? null : $path;
    }
}

/**
 * Tells the host about each scenario of one request. The rows of one scenario need not follow each
 * other.
 */
final class Reporter
{
    /** @var array<int, array{ms: float, ticks: int, points: array, calls: array}> */
    private array $totals = [];
    private ?int $index = null;
    private ?int $step = null;
    private int $since = 0;

    public function __construct(private array $request)
    {
    }

    /** Begins a scenario, or goes on with it. */
    public function begin(int $index): void
    {
        if ($index === $this->index) {
            return;
        }
        $this->pause();
        Host::send('begin', ['index' => $index]);
        Runtime::beginScenario();
        $this->index = $index;
        $this->totals[$index] ??= ['ms' => 0, 'ticks' => 0, 'points' => [], 'calls' => []];
        Runtime::$ticks = $this->totals[$index]['ticks'];
        Runtime::$maxTicks = $this->request['scenarios'][$index]['maxTicks'] ?? PHP_INT_MAX;
        $this->since = hrtime(true);
    }

    /** Between steps, the step is null. */
    public function step(int $row, ?int $step): void
    {
        $this->collectTrace();
        $this->step = $step;
        if ($this->request['reportSteps']) {
            Host::send('step', ['row' => $row, 'step' => $step]);
        }
    }

    public function end(string $status, ?array $failure): void
    {
        $index = $this->index;
        $status = Runtime::$ticks > Runtime::$maxTicks ? 'looped' : $status;
        $this->pause();
        $totals = $this->totals[$index];
        ['ms' => $ms, 'ticks' => $ticks, 'points' => $points, 'calls' => $calls] = $totals;
        $trace = $this->request['trace']
            ? ['points' => array_keys($points), 'calls' => array_values($calls)]
            : [];
        Host::send('result', compact('index', 'status', 'failure', 'ms', 'ticks') + $trace);
    }

    /** How an error came about, and the innermost file of the project that it passed through. */
    public function describe(?\Throwable $error): array
    {
        $frames = $error?->getTrace() ?? [];
        $fullPaths = [$error?->getFile() ?? '', ...array_column($frames, 'file')];
        $files = array_map([Host::class, 'pathOf'], $fullPaths);
        $file = current(array_filter($files)) ?: null;
        $classes = $error ? implode(' ', [$error::class, ...class_parents($error)]) : '';
        // An exception of a built-in function has the place of the call, which is also its first
        // frame.
        $firstFrame = [$frames[0]['file'] ?? '', $frames[0]['line'] ?? 0];
        $isBuiltIn = $firstFrame === [$error?->getFile(), $error?->getLine()];
        $isException = $error instanceof \Exception && !$error instanceof \ErrorException;
        $isThrown = $isException
            ? !$isBuiltIn
            : $files[0] !== null && self::isMadeOnItsLine($error);
        $signal = match (true) {
            (bool) preg_match('/Assert|Expectation|\bFailureException/', $classes) => 'assertion',
            $isThrown && $files[0] === $file => 'raise',
            default => 'runtime',
        };
        $explains = $error && $this->request['explain'];
        $message = $explains ? $error::class . ': ' . $error->getMessage() : '';
        return ['signal' => $signal, 'file' => $file, 'message' => substr($message, 0, 2000)];
    }

    /** Tells `throw new ValueError()` from the Errors that PHP raises itself. */
    private static function isMadeOnItsLine(\Throwable $error): bool
    {
        $line = @file($error->getFile())[$error->getLine() - 1] ?? '';
        $name = preg_quote(basename(strtr($error::class, '\\', '/')), '/');
        return (bool) preg_match('/\bnew\s+(\w*\\\\)*' . $name . '\b/', $line);
    }

    private function pause(): void
    {
        if ($this->index === null) {
            return;
        }
        $this->collectTrace();
        $this->totals[$this->index]['ms'] += (hrtime(true) - $this->since) / 1e6;
        $this->totals[$this->index]['ticks'] = Runtime::$ticks;
        $this->index = $this->step = null;
        Runtime::$maxTicks = PHP_INT_MAX;
    }

    private function collectTrace(): void
    {
        if (!$this->request['trace']) {
            return;
        }
        [$points, $calls] = Runtime::takeTrace();
        $this->totals[$this->index]['points'] += $points;
        foreach ($calls as $file => $entered) {
            $path = Host::pathOf($file);
            foreach ($path === null ? [] : array_keys($entered) as $point) {
                $call = [$path, $point, $this->step];
                $this->totals[$this->index]['calls']["$point $this->step $path"] = $call;
            }
        }
    }
}
