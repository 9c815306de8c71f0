<?php

declare(strict_types=1);

namespace Killgate;

use Behat\Behat\Definition\Exception\SearchException;
use Behat\Behat\EventDispatcher\Event\AfterStepTested;
use Behat\Behat\EventDispatcher\Event\BeforeStepTested;
use Behat\Testwork\Call\Exception\FatalThrowableError;
use Behat\Testwork\Call\Handler\RuntimeCallHandler;
use Behat\Testwork\EventDispatcher\Event\AfterSetup;
use Behat\Testwork\EventDispatcher\Event\AfterTested;
use Behat\Testwork\Tester\Result\ExceptionResult;
use Behat\Testwork\Tester\Result\IntegerTestResult;
use Behat\Testwork\Tester\Result\TestResult;

/**
 * Follows one run. Whether a row failed is Behat's word, since an extension can overrule a step.
 */
final class Watch
{
    /**
     * @var array<string, array{int, int}> The scenario and the place in it of each row that has yet
     * to run.
     */
    private array $waiting = [];
    /** @var array<int, string> The status so far of each scenario that has no result yet. */
    private array $open;
    private ?int $row = null;
    private int $step = -1;
    private int $depth = 0;
    /**
     * @var ?array{string, ?int, ?\Throwable} The status, step and error of the row's first failure.
     */
    private ?array $failure = null;
    private ?\Throwable $lastError = null;
    /** Of the latest hook to fail before a suite or a feature. */
    private ?\Throwable $outerError = null;

    /** @param list<list<string>> $rows The keys of each scenario's rows. */
    public function __construct(private Reporter $reporter, private array $rows, private bool $bail)
    {
        $this->open = array_fill(0, count($rows), 'skipped');
        foreach ($rows as $index => $keys) {
            foreach ($keys as $row => $key) {
                $this->waiting[$key] = [$index, $row];
            }
        }
    }

    /** @param callable(): TestResult $test */
    public function runRow(string $key, bool $skip, callable $test): TestResult
    {
        [$index, $row] = $this->waiting[$key] ?? [-1, 0];
        unset($this->waiting[$key]);
        if (!isset($this->open[$index])) {
            return new IntegerTestResult(TestResult::SKIPPED);
        }
        $this->reporter->begin($index);
        [$this->row, $this->step, $this->depth] = [$row, -1, 0];
        $this->failure = $skip && $this->outerError ? ['failed', null, $this->outerError] : null;
        $result = $this->guarded($test);
        $this->row = null;

        $code = $result->getResultCode();
        if ($code > TestResult::SKIPPED || ($skip && $this->failure)) {
            $this->fail($index, $row, ...$this->failure ?? ['failed', null, null]);
            return $result;
        }
        if ($code === TestResult::PASSED && $this->step >= 0) {
            $this->open[$index] = 'passed';
        }
        if (!array_intersect_key($this->waiting, array_flip($this->rows[$index]))) {
            $this->reporter->end($this->open[$index], null);
            unset($this->open[$index]);
        }
        return $result;
    }

    public function see(object $event): void
    {
        if ($event instanceof BeforeStepTested && $this->depth++ === 0 && $this->isUndecided()) {
            $this->reporter->step($this->row, ++$this->step);
        }
        if ($event instanceof AfterStepTested && --$this->depth === 0 && $this->isUndecided()) {
            $this->seeStep($event->getTestResult());
            $this->reporter->step($this->row, null);
        }
        if ($event instanceof AfterSetup || $event instanceof AfterTested) {
            $hooks = $event instanceof AfterSetup ? $event->getSetup() : $event->getTeardown();
            $this->seeHooks($hooks);
        }
    }

    public function sawError(\Throwable $error): void
    {
        $this->lastError = $error;
    }

    /** Scenarios that are still open had rows that Behat never began. */
    public function finish(): void
    {
        foreach ($this->open as $index => $status) {
            $this->reporter->begin($index);
            $this->reporter->end($status, null);
        }
    }

    private function guarded(callable $test): TestResult
    {
        $level = error_reporting();
        try {
            return $test();
        } catch (\Throwable $error) {
            // Behat does not catch what a context's constructor throws, and would end the whole
            // run.
            $this->failure ??= ['failed', $this->depth > 0 ? $this->step : null, $error];
            return new IntegerTestResult(TestResult::FAILED);
        } finally {
            // After an Error, Behat leaves its handler on, and that would fail the next scenario
            // for a mere warning.
            while (ownerOf(set_error_handler(null)) === RuntimeCallHandler::class) {
                restore_error_handler();
                restore_error_handler();
                error_reporting($level);
            }
            restore_error_handler();
        }
    }

    private function seeStep(TestResult $result): void
    {
        if ($result->getResultCode() > TestResult::SKIPPED) {
            $error = $result instanceof ExceptionResult ? $result->getException() : null;
            $status = match (true) {
                $result->getResultCode() === TestResult::PENDING => 'pending',
                $result->getResultCode() === TestResult::FAILED
                    && !$error instanceof SearchException => 'failed',
                default => 'unbound',
            };
            $this->failure = [$status, $this->step, $this->unwrapped($error)];
        }
    }

    /** After a pending step, an undefined one may still follow. */
    private function isUndecided(): bool
    {
        return !$this->failure || $this->failure[0] === 'pending';
    }

    private function seeHooks(object $outcome): void
    {
        $calls = !$outcome->isSuccessful() && method_exists($outcome, 'getHookCallResults');
        foreach ($calls ? $outcome->getHookCallResults() : [] as $call) {
            if ($call->hasException() && $this->row === null) {
                $this->outerError = $this->unwrapped($call->getException());
            } elseif ($call->hasException()) {
                $this->failure ??= ['failed', null, $this->unwrapped($call->getException())];
            }
        }
    }

    private function unwrapped(?\Throwable $error): ?\Throwable
    {
        $isLast = $error instanceof FatalThrowableError
            && $error->getLine() === $this->lastError?->getLine();
        return $isLast ? $this->lastError : $error;
    }

    private function fail(
        int $index,
        int $row,
        string $status,
        ?int $step,
        ?\Throwable $error
    ): void {
        if ($error instanceof \CompileError && Host::pathOf($error->getFile())) {
            Host::sendUnloadable($error);
            $this->open = [];
            return;
        }
        $failure = ['row' => $row, 'step' => $step] + $this->reporter->describe($error);
        $this->reporter->end($status, $failure);
        $bails = $this->bail && $status === 'failed';
        $this->open = $bails ? [] : array_diff_key($this->open, [$index => true]);
    }
}
