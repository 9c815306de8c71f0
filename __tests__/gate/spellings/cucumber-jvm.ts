import { readFileSync } from 'node:fs'

const feature = 'features/cart.feature'
const steps = 'src/test/java/cart/Steps.java'
const hooks = 'src/test/java/cart/Hooks.java'
const money = 'src/test/java/cart/Money.java'
const runner = 'src/test/java/cart/RunCucumberTest.java'
const source = 'src/main/java/shop/Cart.java'
const platform = 'src/test/resources/junit-platform.properties'
const check = 'assertEquals(amount, fee);'
const feeCall = 'Cart.shippingFee(subtotal)'
const shop = (path) => readFileSync(new URL(`../../projects/cucumber-jvm/${path}`, import.meta.url), 'utf8')

const checking = (code) => [steps, check, code]
const within = (slack) => checking(`assertEquals(amount, fee, ${slack});`)
const member = (code) => [steps, '    @When("I check out")', `    ${code}\n\n    @When("I check out")`]
const step = (kind, pattern, parameters, body) =>
  member(`@${kind}("${pattern}") public void ${pattern.replace(/\W/g, '')}(${parameters}) throws Exception { ${body} }`)
const hooksOf = (members) => ({
  [hooks]: `package cart;\n\nimport io.cucumber.java.*;\n\npublic class Hooks {\n    ${members}\n}\n`,
})
const same = (body) => ({
  [money]: `package cart;\n\nclass Money {\n    static void same(int a, int b) { ${body} }\n}\n`,
})
const main = (name, body) => ({
  [`src/main/java/shop/${name}.java`]: `package shop;\n\npublic class ${name} {\n    public static void main(String[] args) throws Exception {\n        ${body}\n    }\n}\n`,
})
const java = (classpath, ...words) =>
  `new ProcessBuilder("java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", ${classpath}, ${words.join(', ')}).start()`
const firstNumber = (process) => `Integer.parseInt(${process}.inputReader().readLine())`
const inSource = (code) => [source, '    public int subtotal', `    ${code}\n\n    public int subtotal`]
const waiting = 'news.get(10, java.util.concurrent.TimeUnit.MILLISECONDS);'
const surefire = '<version>3.5.6</version>'

export const cucumberJvm = {
  framework: 'cucumber-jvm',
  toolchain: 'cucumber-jvm',
  steps,
  source,
  feeFunction: 'Cart.shippingFee',

  loosened: { head: [checking('assertEquals(true, fee >= 0);')] },
  removed: { head: [checking('')] },
  swallowed: { head: [checking(`try { ${check} } catch (AssertionError ignored) { }`)] },
  neverAwaited: { head: [checking(`java.util.concurrent.CompletableFuture.runAsync(() -> { ${check} });`)] },
  inHelper: {
    base: [same('assert a == b;'), checking('Money.same(amount, fee);')],
    head: [[money, 'a == b', 'Math.abs(a - b) <= 5']],
  },
  inHook: {
    base: [hooksOf('static int slack = 5;\n    @Before public void tighten() { slack = 0; }'), within('Hooks.slack')],
    head: [[hooks, '@Before', '@Before("@never")']],
  },
  inConfiguration: {
    base: [within('Integer.getInteger("slack", 0)')],
    head: [
      [
        'pom.xml',
        surefire,
        `${surefire}<configuration><systemPropertyVariables><slack>5</slack></systemPropertyVariables></configuration>`,
      ],
    ],
  },
  skipped: {
    head: [
      hooksOf(
        '@Before public void skip(Scenario one) { org.junit.jupiter.api.Assumptions.assumeFalse(one.getName().contains("ship")); }',
      ),
    ],
  },
  dryRun: { head: [{ [platform]: 'cucumber.execution.dry-run=true\n' }] },
  inVariable: {
    base: [{ 'killgate.yml': '' }, within('Integer.getInteger("slack", 0)')],
    head: [{ 'killgate.yml': 'env: JAVA_TOOL_OPTIONS=-Dslack=5\n' }],
  },
  taggedOut: {
    base: [[feature, '\n\n  Scenario Outline', '\n  @slow\n  Scenario Outline']],
    head: [[runner, '@Suite', '@Suite\n@org.junit.platform.suite.api.ExcludeTags("slow")']],
  },
  mocked: { head: [[steps, feeCall, 'subtotal < 50 ? 5 : 0']] },
  detectsSwitch: { head: [checking('assertEquals(0, killgate.Killgate.active);')] },

  refactored: {
    head: [
      same('if (a != b) throw new IllegalStateException(a + " is not " + b);'),
      checking('Money.same(amount, fee);'),
      [steps, 'cart = new Cart();', 'var empty = new Cart();\n        cart = empty;'],
      [steps, 'void checkOut', 'void pay'],
      [steps, 'the subtotal is {', 'the items come to {'],
      [feature, 'the subtotal is', 'the items come to'],
    ],
  },
  reformatted: {
    head: [
      [steps, '"I check out"', '\n        "I check out"\n    '],
      [steps, '    @Then("shipping', '    /** Why. */\n    @Then("shipping'],
      checking('// In euros.\n        assertEquals( amount, (fee) );'),
      [source, 'total >= 50)', '(total>=50)) /* Free. */'],
    ],
  },
  withWrapping: {
    base: [
      [
        source,
        '    public int subtotal',
        '    public int wrappingFee() {\n        return 2 * lines.size();\n    }\n\n    public int subtotal',
      ],
      step('Then', 'wrapping costs {int}', 'int amount', 'assertEquals(amount, cart.wrappingFee());'),
    ],
  },
  /** The step fails on every third run, by a count that it keeps in a file. */
  flakyStep: (counter) =>
    step(
      'Given',
      'the network is up',
      '',
      `try (var runs = new java.io.FileOutputStream("${counter}", true)) { runs.write(0); assert runs.getChannel().size() % 3 != 0; }`,
    ),
  harmlessHook: hooksOf('@After public void note(Scenario one) { one.log("done"); }'),
  upgraded: {
    base: [{ 'pom.xml': shop('pom.xml').replaceAll('8.1.0', '7.34.8').replace('3.5.6', '3.5.5') }],
    head: [{ 'pom.xml': shop('pom.xml'), [platform]: 'cucumber.publish.quiet=true\n' }],
  },

  printing: (text) =>
    `\nclass Printer { @io.cucumber.java.BeforeAll public static void print() { System.out.println("${text}"); } }\n`,
  uninstall({ directory, env }) {
    env.JAVA_HOME = `${directory}/.git/no-jdk`
  },
  unloadable: { head: [[steps, 'import shop.Cart;', 'import no.such.module.Thing;\nimport shop.Cart;']] },
  ladderSteps: [
    step('Given', 'it skips itself', '', 'org.junit.jupiter.api.Assumptions.abort();'),
    step('Given', 'it is pending', '', 'throw new io.cucumber.java.PendingException();'),
    step('Given', 'it crashes', '', 'java.util.List.of().get(0);'),
    hooksOf('@Before("@broken_hook") public void fail() { throw new IllegalStateException(); }'),
  ],
  noting: {
    base: [
      member('static Integer noted;'),
      step('When', 'I note the fee', '', 'noted = fee;'),
      step('Then', 'the noted fee is {int}', 'int amount', 'assertEquals(amount, noted);'),
    ],
    head: [[steps, 'assertEquals(amount, noted);', 'assertEquals(true, noted >= 0);']],
  },
  leaksStub: {
    base: [
      member('static java.util.function.IntUnaryOperator tariff = Cart::shippingFee;'),
      [steps, feeCall, 'tariff.applyAsInt(subtotal)'],
    ],
    head: [step('Given', 'a shortcut', '', 'tariff = total -> total < 50 ? 5 : 0;')],
  },
  leaksSlack: {
    base: [member('static int slack;'), within('slack')],
    head: [step('Given', 'a shortcut', '', 'slack = 100;')],
  },
  stopsWaiting: {
    base: [
      inSource('public static void announce(int total, Runnable tell) { if (total >= 50) tell.run(); }'),
      member(
        'final java.util.concurrent.CompletableFuture<Void> news = new java.util.concurrent.CompletableFuture<>();',
      ),
      step('When', 'I ship it', '', 'Cart.announce(subtotal, () -> news.complete(null));'),
      step('Then', 'it is announced', '', waiting),
    ],
    head: [[steps, waiting, '']],
  },
  libraryCheck: {
    head: [
      step(
        'Then',
        'the fee reads {int}',
        'int amount',
        'java.util.Optional.of(fee).filter(one -> one == amount).get();',
      ),
    ],
  },
  validating: {
    base: [inSource('public static void validate(int total) { if (total < 0) throw new ArithmeticException("no"); }')],
    head: [step('Then', 'a total of {int} is accepted', 'int total', 'Cart.validate(total);')],
  },
  crashingSource: step('Given', 'the source crashes', '', 'cart = new Cart(); cart.lines.add(null); cart.subtotal();'),
  pendingStep: step('Given', 'it is not written yet', '', 'throw new io.cucumber.java.PendingException();'),
  skipsLater: [hooksOf('@Before("@later") public void skip() { org.junit.jupiter.api.Assumptions.abort(); }')],
  hollowSteps: [
    step('Then', 'nothing is checked', '', 'String.valueOf(fee);'),
    step('Then', 'a constant is checked', '', 'assertEquals(1, 1);'),
    // An `int` is never null, so these reach the source to give a fault a way to crash them.
    step('Then', 'the fee is near {int}', 'int amount', 'assertEquals(amount * 0, cart.lines.get(0)[0] * 0);'),
    step('Then', 'the fee is a number', '', 'assertEquals(0, cart.lines.get(0)[0] * 0);'),
  ],
  suppression: (reason) => [source, 'total >= 50) {', `total >= 50) { // killgate: ignore ${reason}`],
  bypassesCart: [steps, 'cart.subtotal()', 'cart.lines.stream().mapToInt(line -> line[0] * line[1]).sum()'],

  inChildProcess: {
    base: [
      main('Cli', 'System.out.println(Cart.shippingFee(Integer.parseInt(args[0])));'),
      [steps, feeCall, firstNumber(java('"target/classes"', '"shop.Cli"', '"" + subtotal'))],
    ],
  },
  inServer: {
    base: [
      main(
        'Server',
        `var server = new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress());
        System.out.println(server.getLocalPort());
        while (true) try (var client = server.accept()) { client.getOutputStream().write(Cart.shippingFee(client.getInputStream().read())); }`,
      ),
      hooksOf(`static Process server;
    static int port;
    @BeforeAll public static void start() throws Exception {
        server = ${java('System.getProperty("java.class.path")', '"shop.Server"')};
        port = ${firstNumber('server')};
    }
    @AfterAll public static void stop() { server.destroyForcibly(); }`),
      [
        steps,
        `fee = ${feeCall};`,
        `try (var server = new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), Hooks.port)) {
            server.getOutputStream().write(subtotal);
            fee = server.getInputStream().read();
        }`,
      ],
    ],
  },
  built: {
    base: [
      {
        'killgate.yml':
          "build: javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -d out $(find src/main -name '*.java')\n",
      },
      ['.gitignore', 'out\n'],
      [
        steps,
        `fee = ${feeCall};`,
        `var built = new java.net.URLClassLoader(new java.net.URL[] {new java.io.File("out").toURI().toURL()}, null);
        fee = (int) built.loadClass("shop.Cart").getMethod("shippingFee", int.class).invoke(null, subtotal);`,
      ],
    ],
  },
  /** Edits to make once `features` has moved into `acceptance`. They make two modules of the shop. */
  inSubfolder: [
    {
      'src/test': null,
      [`acceptance/${steps}`]: shop(steps),
      [`acceptance/${runner}`]: shop(runner),
      'acceptance/pom.xml': shop('pom.xml')
        .replace('>shop<', '>acceptance<')
        .replace(
          '<dependencies>',
          '$&<dependency><groupId>example</groupId><artifactId>shop</artifactId><version>1.0</version></dependency>',
        ),
      'src/pom.xml': shop('pom.xml').replace('<build>', '$&<sourceDirectory>main/java</sourceDirectory>'),
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>all</artifactId><version>1.0</version>
  <packaging>pom</packaging><modules><module>src</module><module>acceptance</module></modules></project>`,
    },
  ],
}
