<?php

declare(strict_types=1);

namespace Killgate;

use Behat\Gherkin\Cache\CacheInterface;
use Behat\Gherkin\Node\FeatureNode;
use Behat\Gherkin\Node\OutlineNode;
use Behat\Gherkin\Node\TableNode;
use Behat\Testwork\Specification\GroupedSpecificationIterator;
use Behat\Testwork\Specification\SpecificationArrayIterator;

/**
 * The scenarios that Behat would run. One that several suites run has the rows of each, one suite
 * after another.
 */
final class Features
{
    /** @var list<array{object, list<FeatureNode>}> Each suite with its features. */
    private array $suites = [];
    /** @var array<string, array{file: string, line: int, name: string, runs: array}> By id. */
    private array $scenarios = [];

    public function __construct(private Held $behat)
    {
        foreach (GroupedSpecificationIterator::group($behat->iterators) as $iterator) {
            $suite = $iterator->getSuite();
            $features = array_filter(
                iterator_to_array($iterator, false),
                fn ($feature) => $feature->hasScenarios()
            );
            if (!$features) {
                continue;
            }
            $environment = $behat->environments->buildEnvironment($suite);
            $behat->environments->readEnvironmentCallees($environment);
            foreach ($features as $feature) {
                $this->add($feature, $environment);
            }
            $this->suites[] = [$suite, $features];
        }
    }

    /** Tells a row in one suite from the same row in another. */
    public static function keyOf(object $suite, FeatureNode $feature, object $row): string
    {
        return "{$suite->getName()} {$feature->getFile()}:{$row->getLine()}";
    }

    public function ids(): array
    {
        return array_keys($this->scenarios);
    }

    /** The keys of a scenario's rows. */
    public function rowsOf(string $id): array
    {
        return array_keys($this->scenarios[$id]['runs'] ?? []);
    }

    /** What to give Behat for it to run these scenarios alone. */
    public function only(array $ids): array
    {
        $wanted = array_flip($ids);
        $iterators = [];
        foreach ($this->suites as [$suite, $features]) {
            $kept = [];
            foreach ($features as $feature) {
                $file = Host::pathOf($feature->getFile());
                $isWanted = fn ($one) => isset($wanted["$file:{$one->getLine()}"]);
                $scenarios = array_filter($feature->getScenarios(), $isWanted);
                if ($scenarios) {
                    $kept[] = self::withScenarios($feature, array_values($scenarios));
                }
            }
            if ($kept) {
                $iterators[] = new SpecificationArrayIterator($suite, $kept);
            }
        }
        return $iterators;
    }

    public function describe(string $id): array
    {
        $scenario = $this->scenarios[$id];
        ['file' => $file, 'line' => $line, 'name' => $name, 'runs' => $runs] = $scenario;
        $rows = $turns = [];
        foreach ($runs as [$environment, $feature, $row]) {
            $turn = $turns[$row->getLine()] = ($turns[$row->getLine()] ?? 0) + 1;
            $steps = [...$feature->getBackground()?->getSteps() ?? [], ...$row->getSteps()];
            $rows[] = [
                'line' => $row->getLine(),
                'tags' => array_map(
                    fn ($tag) => ltrim($tag, '@'),
                    [...$feature->getTags(), ...$row->getTags()]
                ),
                'steps' => array_map(
                    fn ($step) => $this->describeStep($environment, $feature, $step, $turn),
                    $steps
                ),
            ];
        }
        return compact('file', 'line', 'name', 'rows');
    }

    /**
     * The same words can have another definition in each suite, so the turn makes them another
     * step.
     */
    private function describeStep(
        object $environment,
        FeatureNode $feature,
        object $step,
        int $turn
    ): array {
        try {
            $match = $this->behat->definitions->findDefinition($environment, $feature, $step);
        } catch (\Exception) {
            $match = null;
        }
        $method = $match?->getMatchedDefinition()?->getReflection();
        $file = $method ? Host::pathOf((string) $method->getFileName()) : null;
        $isInText = fn ($value) => is_string($value)
            && $value !== ''
            && str_contains($step->getText(), $value);
        $contentOf = fn ($one) => $one instanceof TableNode ? $one->getRows() : "$one";
        $contents = array_map($contentOf, $step->getArguments());
        return [
            'keyword' => trim($step->getKeyword()),
            'kind' => ['Given' => 'given', 'Then' => 'then'][$step->getKeywordType()] ?? 'when',
            'text' => $step->getText(),
            'line' => $step->getLine(),
            'argument' => serialize([$turn, $contents]),
            'values' => array_values(array_filter($match?->getMatchedArguments() ?? [], $isInText)),
            'definition' => $file ? ['file' => $file, 'line' => $method->getStartLine()] : null,
        ];
    }

    private function add(FeatureNode $feature, object $environment): void
    {
        $file = Host::pathOf($feature->getFile());
        foreach ($file === null ? [] : $feature->getScenarios() as $scenario) {
            $line = $scenario->getLine();
            $rows = $scenario instanceof OutlineNode ? $scenario->getExamples() : [$scenario];
            foreach ($rows as $row) {
                $key = self::keyOf($environment->getSuite(), $feature, $row);
                $this->scenarios["$file:$line"] ??= [
                    'file' => $file,
                    'line' => $line,
                    'name' => "{$scenario->getTitle()}",
                ];
                $this->scenarios["$file:$line"]['runs'][$key] = [$environment, $feature, $row];
            }
        }
    }

    private static function withScenarios(FeatureNode $feature, array $scenarios): FeatureNode
    {
        return new FeatureNode(
            $feature->getTitle(),
            $feature->getDescription(),
            $feature->getTags(),
            $feature->getBackground(),
            $scenarios,
            $feature->getKeyword(),
            $feature->getLanguage(),
            $feature->getFile(),
            $feature->getLine(),
        );
    }
}

/**
 * Takes the place of Behat's cache, which goes by dates and so would keep a feature that was
 * altered and put back. It spares the parsing of files that will not run, by calling them empty.
 */
final class WantedFeatures implements CacheInterface
{
    public function __construct(private ?array $files)
    {
    }

    public function isFresh($path, $timestamp): bool
    {
        return $this->files !== null && !in_array(Host::pathOf($path), $this->files, true);
    }

    public function read($path): FeatureNode
    {
        return new FeatureNode(null, '', [], null, [], 'Feature', 'en', $path, 1);
    }

    public function write($path, $feature): void
    {
    }
}
