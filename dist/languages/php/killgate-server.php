<?php

// The half of a probe that does not depend on the framework: the protocol, and a process for each
// mutant.

declare(strict_types=1);

namespace Killgate;

const IS_PROBE = true;

require __DIR__ . '/killgate-runtime.php';
require __DIR__ . '/killgate-processes.php';
require __DIR__ . '/killgate-reporter.php';

/** What a framework's probe provides. */
interface Suite
{
    /**
     * @param ?list<string> $files The only feature files that will be asked for, if that is known.
     */
    public function load(?array $files): void;

    public function scenarios(): array;

    /** Does ahead of the fork whatever no mutant can change. */
    public function prepare(array $scenarios): void;

    public function run(array $request, Reporter $reporter): void;
}

final class Server
{
    private bool $loaded = false;
    private Processes $processes;

    private function __construct(
        private Suite $suite,
        private array $start,
        private bool $isForOneRun
    ) {
        $this->processes = new Processes();
    }

    /** @param callable(array): Suite $makeSuite */
    public static function serve(callable $makeSuite): void
    {
        $requests = fopen('php://fd/4', 'r');
        // The descriptor may be a socket, and then reading gives up after a minute.
        stream_set_timeout($requests, 30 * 86400);
        $start = json_decode(fgets($requests), true);
        Host::connect($start['root']);
        if ($start['plain']) {
            ini_set('opcache.enable', '0');
        }
        Runtime::activate(0);
        Runtime::takeTrace();
        $server = new self($makeSuite($start), $start, isset($start['run']));
        register_shutdown_function($server->reportCompileError());
        if ($server->isForOneRun) {
            $server->runHere($start['run']);
            $server->finish();
        }
        // With or without a fork, no run shares its process with another.
        Host::send('started', ['forks' => true]);
        while ($line = fgets($requests)) {
            $request = json_decode($line, true);
            match ($request['type']) {
                'load' => $server->load(null),
                'list' => $server->load(null)
                    && Host::send('suite', ['scenarios' => $server->suite->scenarios()]),
                'run' => $request['last']
                    ? $server->runHere($request)
                    : $server->runApart($request),
            };
            $server->finish();
        }
    }

    private function load(?array $files): bool
    {
        if ($this->loaded) {
            return true;
        }
        try {
            Runtime::beginLoading();
            $this->suite->load($files);
        } catch (\Throwable $error) {
            Host::sendUnloadable($error);
            return false;
        }
        Host::send('loaded', ['points' => array_keys(Runtime::takeTrace()[0])]);
        return $this->loaded = true;
    }

    private function runHere(array $request): void
    {
        Runtime::activate($request['mutant']);
        if ($this->load(array_column($request['scenarios'], 'file'))) {
            $this->suite->run($request, new Reporter($request));
        }
    }

    private function runApart(array $request): void
    {
        if (Processes::canFork()) {
            if ($this->loaded) {
                $this->suite->prepare($request['scenarios']);
            }
            $finished = $this->processes->fork(function () use ($request): void {
                $this->isForOneRun = true;
                $this->runHere($request);
            });
        } else {
            $start = json_encode(['run' => $request] + $this->start);
            $finished = $this->processes->startAgain($start);
        }
        if (!$finished) {
            Host::send('crashed');
        }
    }

    private function finish(): void
    {
        if ($this->isForOneRun) {
            Processes::end();
        }
        Host::send('done', ['holds' => $this->processes->holdsResources()]);
    }

    /**
     * Classes load when they are first used, so a file that does not compile can end the process
     * within a step.
     */
    private function reportCompileError(): \Closure
    {
        return function (): void {
            if ((error_get_last()['type'] ?? 0) & (E_COMPILE_ERROR | E_PARSE)) {
                Host::send('unloadable');
                $this->finish();
            }
        };
    }
}
