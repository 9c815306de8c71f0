<?php

// The probe for Behat 3 and 4. Behat's own testers run the scenarios; this chooses and watches
// them.

declare(strict_types=1);

namespace Killgate;

use Behat\Behat\ApplicationFactory;
use Composer\InstalledVersions;

require __DIR__ . '/killgate-server.php';

/**
 * The project's own autoloader, and after it that of a folder for tools, if Behat is kept apart.
 */
function autoloaders(string $root): array
{
    $folder = getcwd();
    while (!is_file("$folder/vendor/autoload.php") && strlen($folder) > strlen(realpath($root))) {
        $folder = dirname($folder);
    }
    $vendors = ["$folder/vendor"];
    if (!is_dir("$folder/vendor/behat/gherkin")) {
        $tools = [
            ...glob("$folder/*/vendor/behat/gherkin"),
            ...glob("$folder/*/*/vendor/behat/gherkin"),
        ];
        if (!$tools) {
            fwrite(STDERR, "No vendor folder of the project holds Behat.\n");
            exit(1);
        }
        $vendors[] = dirname($tools[0], 2);
    }
    $autoloaders = array_map(fn (string $vendor) => "$vendor/autoload.php", $vendors);
    return array_filter($autoloaders, 'is_file');
}

/**
 * Composer's autoloader runs the project's code, so nothing of Behat's is touched until a mutant
 * can be on.
 */
final class Behat implements Suite
{
    private array $autoloaders;
    private Held $held;
    private Features $features;
    private array $prepared = [];

    public function __construct(private array $start)
    {
        $this->autoloaders = autoloaders($start['root']);
    }

    public function load(?array $files): void
    {
        $_SERVER['argv'] = ['behat', ...$this->start['args'], '--no-interaction'];
        $_SERVER['argc'] = count($_SERVER['argv']);
        define('BEHAT_BIN_PATH', dirname(end($this->autoloaders)) . '/bin/behat');
        array_walk($this->autoloaders, static fn (string $file) => require $file);
        $versions = class_exists(InstalledVersions::class)
            && InstalledVersions::isInstalled('behat/behat');
        $installed = $versions ? InstalledVersions::getPrettyVersion('behat/behat') : null;
        $version = ltrim($installed ?? '', 'v');
        if (preg_match('/^\d+\.\d+\.\d+$/', $version) && version_compare($version, '3.12', '<')) {
            throw new \RuntimeException(
                "Killgate needs Behat 3.12 or later, and this is $version."
            );
        }
        require __DIR__ . '/killgate-behat-extension.php';
        require __DIR__ . '/killgate-behat-features.php';
        require __DIR__ . '/killgate-behat-watch.php';

        $this->held = Held::start((new ApplicationFactory())->createApplication(), $files);
        $this->held->silence($this->start['show']);
        $this->features = new Features($this->held);
    }

    public function scenarios(): array
    {
        return array_values(array_map([$this->features, 'describe'], $this->features->ids()));
    }

    /** Matching steps compiles their patterns, and runs none of the project's code. */
    public function prepare(array $scenarios): void
    {
        foreach (array_intersect(self::idsOf($scenarios), $this->features->ids()) as $id) {
            $this->prepared[$id] ??= (bool) $this->features->describe($id);
        }
    }

    public function run(array $request, Reporter $reporter): void
    {
        $ids = self::idsOf($request['scenarios']);
        $bails = $request['bail'] && !$request['together'];
        $watch = new Watch($reporter, array_map([$this->features, 'rowsOf'], $ids), $bails);
        $this->held->run($this->features->only($ids), $watch);
        $watch->finish();
    }

    private static function idsOf(array $scenarios): array
    {
        return array_map(fn (array $scenario) => "$scenario[file]:$scenario[line]", $scenarios);
    }
}

Server::serve(fn (array $start) => new Behat($start));
