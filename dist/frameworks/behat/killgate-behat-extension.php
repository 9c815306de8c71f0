<?php

// Behat 3 leaves parameters untyped and Behat 4 types results, so what implements an interface of
// both does the same.

declare(strict_types=1);

namespace Killgate;

use Behat\Behat\Tester\ScenarioTester;
use Behat\Behat\Tester\ServiceContainer\TesterExtension;
use Behat\Testwork\Call\Handler\ExceptionHandler;
use Behat\Testwork\Call\ServiceContainer\CallExtension;
use Behat\Testwork\ServiceContainer\Extension;
use Behat\Testwork\Tester\Exercise;
use Behat\Testwork\Tester\Result\TestResult;
use Behat\Testwork\Tester\Setup\Setup;
use Behat\Testwork\Tester\Setup\Teardown;
use Symfony\Component\DependencyInjection\Reference;

/**
 * Behat, started as usual and stopped where it would run its first hook. It is thrown to get out of
 * there.
 */
final class Held extends \Exception
{
    public static ?array $files;
    public static Watch $watch;

    public function __construct(
        private object $exercise,
        private object $dispatcher,
        private object $output,
        public object $environments,
        public object $definitions,
        public array $iterators,
        private bool $isDryRun,
    ) {
    }

    public static function start(object $application, ?array $files): self
    {
        self::$files = $files;
        // An extension in BEHAT_PARAMS would reach the steps' processes, and a profile can turn
        // those extensions off.
        (fn () => $this->extensionManager->activateExtension(Probing::class))->call($application);
        $application->setAutoExit(false);
        $application->setCatchExceptions(false);
        try {
            $application->run();
        } catch (Held $held) {
            return $held;
        }
        throw new \RuntimeException('Behat ended without running its suites.');
    }

    /** Takes out what would end the process at a failure, record it for a second try, or print. */
    public function silence(bool $show): void
    {
        foreach ($this->dispatcher->getListeners() as $event => $listeners) {
            foreach ($listeners as $listener) {
                if (preg_match('/\\\\(StopOnFailure|Rerun)\w+$/', ownerOf($listener))) {
                    $this->dispatcher->removeListener($event, $listener);
                }
            }
        }
        if (!$show) {
            $this->output->disableAllFormatters();
        }
    }

    public function run(array $iterators, Watch $watch): void
    {
        self::$watch = $watch;
        $this->dispatcher->addListener('*~', [$watch, 'see']);
        $setup = $this->exercise->setUp($iterators, $this->isDryRun);
        $skip = !$setup->isSuccessful() || $this->isDryRun;
        $this->exercise->tearDown($iterators, $skip, $this->exercise->test($iterators, $skip));
    }
}

/** The class of the object whose method a callable is. */
function ownerOf(mixed $callable): string
{
    $closure = is_callable($callable) ? \Closure::fromCallable($callable) : null;
    return get_debug_type($closure ? (new \ReflectionFunction($closure))->getClosureThis() : null);
}

final class Probing implements Extension
{
    public function getConfigKey(): string
    {
        return 'killgate';
    }

    public function initialize($extensionManager): void
    {
    }

    public function configure($builder): void
    {
    }

    public function load($container, array $config): void
    {
        $services = array_map(
            fn (string $id) => new Reference($id),
            ['event_dispatcher', 'output.manager', 'environment.manager', 'definition.finder'],
        );
        // The lowest priority is the outermost. The exercise is wrapped inside what shuffles it,
        // which is run only once.
        $container->register('killgate.exercise', HoldingExercise::class)
            ->setArguments([null, $services])
            ->addTag(TesterExtension::EXERCISE_WRAPPER_TAG, ['priority' => -9998]);
        $tags = [
            TesterExtension::SCENARIO_TESTER_WRAPPER_TAG,
            TesterExtension::EXAMPLE_TESTER_WRAPPER_TAG,
        ];
        foreach ($tags as $tag) {
            $container->register("killgate.$tag", WatchedTester::class)
                ->setArguments([null])
                ->addTag($tag, ['priority' => -1_000_000_000]);
        }
        $container->register('killgate.errors', ErrorWitness::class)
            ->addTag(CallExtension::EXCEPTION_HANDLER_TAG, ['priority' => 1_000_000_000]);
    }

    public function process($container): void
    {
        $container->register('killgate.cache', WantedFeatures::class)->setArguments([Held::$files]);
        $container->getDefinition('gherkin.loader.gherkin_file')
            ->addMethodCall('setCache', [new Reference('killgate.cache')]);
    }
}

final class HoldingExercise implements Exercise
{
    public function __construct(private Exercise $inner, private array $services)
    {
    }

    public function setUp(array $iterators, $skip): Setup
    {
        throw new Held($this->inner, ...[...$this->services, $iterators, (bool) $skip]);
    }

    public function test(array $iterators, $skip): TestResult
    {
        return $this->inner->test($iterators, $skip);
    }

    public function tearDown(array $iterators, $skip, $result): Teardown
    {
        return $this->inner->tearDown($iterators, $skip, $result);
    }
}

final class WatchedTester implements ScenarioTester
{
    public function __construct(private ScenarioTester $inner)
    {
    }

    public function setUp($env, $feature, $scenario, $skip): Setup
    {
        return $this->inner->setUp($env, $feature, $scenario, $skip);
    }

    public function test($env, $feature, $scenario, $skip): TestResult
    {
        $test = fn () => $this->inner->test($env, $feature, $scenario, $skip);
        $key = Features::keyOf($env->getSuite(), $feature, $scenario);
        return Held::$watch->runRow($key, (bool) $skip, $test);
    }

    public function tearDown($env, $feature, $scenario, $skip, $result): Teardown
    {
        return $this->inner->tearDown($env, $feature, $scenario, $skip, $result);
    }
}

/** Sees an Error before Behat wraps it in an exception that has lost its class. */
final class ErrorWitness implements ExceptionHandler
{
    public function supportsException($exception): bool
    {
        Held::$watch->sawError($exception);
        return false;
    }

    public function handleException($exception): \Throwable
    {
        return $exception;
    }
}
