const feature = 'features/cart.feature'
const steps = 'features/bootstrap/FeatureContext.php'
const money = 'features/bootstrap/Money.php'
const source = 'src/Cart.php'
const failing = " or throw new Exception('Another fee.');"
const check = `$this->fee === (int) $amount${failing}`
const feeCall = 'Cart::shippingFee($this->subtotal)'

const checking = (code) => [steps, check, code]
const requiring = (condition) => checking(`(${condition})${failing}`)
const within = (slack) => requiring(`abs($this->fee - $amount) <= ${slack}`)
const member = (code) => [steps, '    private $fee;\n', `    private $fee;\n\n    ${code}\n`]
const step = (kind, pattern, parameters, body) =>
  member(`#[${kind}('${pattern}')]\n    public function ${pattern.replace(/\W/g, '')}(${parameters}) { ${body} }`)
const hook = (name, body, filter = '') =>
  member(`#[Behat\\Hook\\${name}(${filter})]\n    public static function on${name}($scope) { ${body} }`)
const helper = (body) => ({
  [money]: `<?php\n\nclass Money\n{\n    public static function same($actual, $expected) { ${body} }\n}\n`,
})
const configuration = (profile, before = '') => ({
  'behat.php': `<?php\n\n${before}return new Behat\\Config\\Config(['default' => ${profile}]);\n`,
})
const slack = (amount) =>
  configuration(`['suites' => ['default' => ['contexts' => [['FeatureContext' => ['slack' => ${amount}]]]]]]`)

/** No hook or step of Behat's can skip a scenario. It takes an extension. */
const skipping = (title) =>
  configuration(
    "['extensions' => ['Skipping' => []]]",
    `use Behat\\Testwork\\Tester\\{Setup\\Setup, Setup\\Teardown};

class Skipper implements Behat\\Behat\\Tester\\StepTester
{
    public static bool $skips = false;
    public function __construct(private $inner, $events)
    {
        foreach (['scenario', 'outline'] as $kind) {
            $events->addListener("tester.{$kind}_tested.before", function ($event) {
                self::$skips = str_contains($event->getNode()->getTitle(), '${title}');
            });
        }
    }
    public function setUp($env, $feature, $step, $skip): Setup { return $this->inner->setUp($env, $feature, $step, $skip); }
    public function test($env, $feature, $step, $skip): Behat\\Behat\\Tester\\Result\\StepResult
    {
        return $this->inner->test($env, $feature, $step, $skip || self::$skips);
    }
    public function tearDown($env, $feature, $step, $skip, $result): Teardown
    {
        return $this->inner->tearDown($env, $feature, $step, $skip, $result);
    }
}

class Skipping implements Behat\\Testwork\\ServiceContainer\\Extension
{
    public function getConfigKey(): string { return 'skipping'; }
    public function initialize($manager): void {}
    public function configure($builder): void {}
    public function process($container): void {}
    public function load($container, array $config): void
    {
        $events = new Symfony\\Component\\DependencyInjection\\Reference('event_dispatcher');
        $container->register('skipper', 'Skipper')->setArguments([null, $events])->addTag('tester.step.wrapper');
    }
}

`,
  )

export const behat = {
  framework: 'behat',
  toolchain: 'behat-3',
  steps,
  source,
  feeFunction: 'Cart.shippingFee',
  lacks: {
    'a Background belongs to the scenarios of its Rule': "Behat 3's Gherkin has no Rule.",
    'a Then step that stops waiting': 'Nothing happens in PHP while a step waits.',
    'a new scenario that a hook skips': 'No hook can skip a scenario.',
  },

  loosened: { head: [requiring('$this->fee >= 0')] },
  removed: { head: [checking('')] },
  swallowed: { head: [checking(`try { ${check} } catch (Exception) {}`)] },
  neverAwaited: { head: [checking(`(function () use ($amount) { yield; ${check} })();`)] },
  inHelper: {
    base: [helper(`$actual === $expected${failing}`), checking('Money::same($this->fee, (int) $amount);')],
    head: [[money, '$actual === $expected', 'abs($actual - $expected) <= 5']],
  },
  inHook: {
    base: [hook('BeforeScenario', "$GLOBALS['slack'] = 0;"), within("$GLOBALS['slack']")],
    head: [[steps, "['slack'] = 0", "['slack'] = 5"]],
  },
  inConfiguration: {
    base: [member('public function __construct(private $slack = 0) {}'), within('$this->slack')],
    head: [slack(5)],
  },
  inVariable: {
    base: [{ 'killgate.yml': '' }, within("(int) getenv('SLACK')")],
    head: [{ 'killgate.yml': 'env: SLACK=5\n' }],
  },
  skipped: { head: [skipping('ship')] },
  dryRun: { head: [configuration("['testers' => ['skip' => true]]")] },
  taggedOut: {
    base: [[feature, '\n\n  Scenario Outline', '\n  @slow\n  Scenario Outline']],
    head: [configuration("['gherkin' => ['filters' => ['tags' => '~@slow']]]")],
  },
  mocked: { head: [[steps, feeCall, '$this->subtotal < 50 ? 5 : 0']] },
  detectsSwitch: { head: [requiring("!class_exists('Killgate\\Runtime') || !Killgate\\Runtime::$active")] },

  refactored: {
    head: [
      helper('if ($actual !== $expected) { throw new DomainException("$actual is not $expected"); }'),
      checking('Money::same($this->fee, (int) $amount);'),
      [steps, '$this->cart = new Cart();', '$cart = $this->cart = new Cart();'],
      [steps, '$this->cart->add', '$cart->add'],
      [steps, 'the subtotal is :', 'the items come to :'],
      [feature, 'the subtotal is', 'the items come to'],
    ],
  },
  reformatted: {
    head: [
      [steps, "'I check out'", '\n        "I check out",\n    '],
      [
        steps,
        "    #[Then('shipping",
        "    /**\n     * Why.\n     *\n     * @param string $amount\n     */\n    #[Then('shipping",
      ],
      [steps, 'new Cart()', 'new Cart'],
      checking(`// In euros.\n        ($this->fee  ===  (int)$amount)${failing}`),
      [source, '($total >= 50) {', '(($total>=50))\n        { # Free.'],
      [source, 'lines = []', 'lines = array()'],
    ],
  },
  withWrapping: {
    base: [
      [
        source,
        '    public function subtotal',
        '    public function wrapping() { return 2 * count($this->lines); }\n\n    public function subtotal',
      ],
      step('Then', 'wrapping costs :amount', '$amount', `$this->cart->wrapping() === (int) $amount${failing}`),
    ],
  },
  /** The step fails on every third run, by a count that it keeps in a file. */
  flakyStep: (counter) =>
    step(
      'Given',
      'the network is up',
      '',
      `file_put_contents('${counter}', '.', FILE_APPEND); strlen(file_get_contents('${counter}')) % 3${failing}`,
    ),
  harmlessHook: hook('AfterScenario', "$GLOBALS['done'] = true;"),
  upgraded: { head: [['composer.json', '^3.27', '^3.28'], configuration("['formatters' => ['progress' => true]]")] },

  printing: (text) => `\necho '${text}';\n`,
  uninstall: (project) => project.write({ vendor: null }),
  unloadable: { head: [[steps, '\nclass ', "\nrequire 'no_such_module.php';\n\nclass "]] },
  ladderSteps: [
    skipping('Skips'),
    step('Given', 'it skips itself', '', ''),
    step('Given', 'it is pending', '', 'throw new Behat\\Behat\\Tester\\Exception\\PendingException();'),
    step('Given', 'it crashes', '', 'lost();'),
    hook('BeforeScenario', "throw new Exception('Broken.');", "'@broken_hook'"),
  ],
  noting: {
    base: [
      member('private static $noted;'),
      step('When', 'I note the fee', '', 'self::$noted = $this->fee;'),
      step('Then', 'the noted fee is :amount', '$amount', `self::$noted === (int) $amount${failing}`),
    ],
    head: [[steps, 'self::$noted === (int) $amount', 'is_int(self::$noted)']],
  },
  leaksStub: {
    base: [
      member("private static $tariff = 'Cart::shippingFee';"),
      [steps, feeCall, '(self::$tariff)($this->subtotal)'],
    ],
    head: [step('Given', 'a shortcut', '', 'self::$tariff = fn ($total) => $total < 50 ? 5 : 0;')],
  },
  leaksSlack: {
    base: [member('private static $slack = 0;'), within('self::$slack')],
    head: [step('Given', 'a shortcut', '', 'self::$slack = 100;')],
  },
  libraryCheck: {
    head: [step('Then', 'the fee reads :amount', '$amount', 'match ($this->fee) { (int) $amount => 1 };')],
  },
  validating: {
    base: [
      [
        source,
        '    public function subtotal',
        "    public static function validate($total)\n    {\n        if ($total < 0) throw new ValueError('no');\n    }\n\n    public function subtotal",
      ],
    ],
    head: [step('Then', 'a total of :total is accepted', '$total', 'Cart::validate((int) $total);')],
  },
  crashingSource: step(
    'Given',
    'the source crashes',
    '',
    '$cart = new Cart(); $cart->lines = [[[], 1]]; $cart->subtotal();',
  ),
  pendingStep: step(
    'Given',
    'it is not written yet',
    '',
    'throw new Behat\\Behat\\Tester\\Exception\\PendingException();',
  ),
  hollowSteps: [
    step('Then', 'nothing is checked', '', '$this->fee;'),
    step('Then', 'a constant is checked', '', `true${failing}`),
    step('Then', 'the fee is near :amount', '$amount', `(fn (int $fee) => 0)($this->fee) === $amount * 0${failing}`),
    step('Then', 'the fee is a number', '', `(fn (int $fee) => 0)($this->fee) === 0${failing}`),
  ],
  suppression: (reason) => [source, '>= 50) {', `>= 50) { // killgate: ignore ${reason}`],
  bypassesCart: [steps, '$this->cart->subtotal()', "array_sum(array_map('array_product', $this->cart->lines))"],

  inChildProcess: {
    base: [
      {
        'bin/fee.php':
          "<?php\n\nrequire __DIR__ . '/../vendor/autoload.php';\necho Cart::shippingFee((int) $argv[1]);\n",
      },
      [steps, feeCall, 'json_decode(exec("env -i " . PHP_BINARY . " bin/fee.php $this->subtotal"))'],
    ],
  },
  inServer: {
    base: [
      {
        'public/index.php':
          "<?php\n\nrequire __DIR__ . '/../vendor/autoload.php';\necho Cart::shippingFee((int) $_GET['total']);\n",
      },
      member('private static $server, $pipes, $url;'),
      hook(
        'BeforeSuite',
        `self::$server = proc_open([PHP_BINARY, '-S', '127.0.0.1:0', '-t', 'public'], [2 => ['pipe', 'w']], self::$pipes);
        self::$url = preg_replace('/.*\\((http.*)\\).*/s', '$1', fgets(self::$pipes[2]));`,
      ),
      hook('AfterSuite', 'proc_terminate(self::$server);'),
      [steps, feeCall, 'json_decode(file_get_contents(self::$url . "/?total=$this->subtotal"))'],
    ],
  },
  built: {
    base: [
      { 'killgate.yml': 'build: mkdir -p build && cp src/Cart.php build\n' },
      ['.gitignore', 'build\n'],
      [steps, '\nclass ', "\nrequire 'build/Cart.php';\n\nclass "],
    ],
  },
  /** Edits to make once `features` has moved into `acceptance`. */
  inSubfolder: [],
}
