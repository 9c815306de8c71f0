import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { init } from '../../../src/init/init.js'
import { measure } from '../../../src/measure/measure.js'
import { replay } from '../../../src/replay/replay.js'
import { adding, expectFailure, faultsOf, feature, gate, pullRequest, shipping } from '../../gate/conformance.js'
import { cucumberJvm } from '../../gate/spellings/cucumber-jvm.js'
import { slowTest } from '../../support/extent.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'

const { steps, source, loosened } = cucumberJvm
const runner = 'src/test/java/cart/RunCucumberTest.java'

function expectBoundaryLost(report, scenario) {
  expectFailure(report, 'lost-kill', scenario)
  expect(faultsOf(report, 'lost-kill')).toContain('>= → >')
  expect(report.notes).toEqual([])
}

test('Cucumber 7 is gated with JUnit 4, its class rules, lambda steps and filtered resources', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  const moved = 'src/test/resources/cart/my cart.feature'
  project.write({
    'pom.xml': project
      .read('pom.xml')
      .replaceAll('8.1.0', '7.34.8')
      .replace('cucumber-java', 'cucumber-java8')
      .replace('cucumber-junit-platform-engine', 'cucumber-junit')
      .replace(/<dependency>\s*<groupId>org\.junit.*<\/dependency>/s, '')
      .replace(
        '<build>',
        '$&<testResources><testResource><directory>src/test/resources</directory><filtering>true</filtering></testResource></testResources>',
      ),
    features: null,
    [moved]: `${project.read(feature)}\n  @wip\n  Scenario: Left out\n    Given nobody wrote this\n`,
    'src/test/resources/name.txt': '@project.artifactId@',
    [runner]: `package cart;
@org.junit.runner.RunWith(io.cucumber.junit.Cucumber.class)
@io.cucumber.junit.CucumberOptions(features = "classpath:cart/", tags = "not @wip", plugin = "html:report.html")
public class RunCucumberTest {
    @org.junit.ClassRule public static org.junit.rules.TemporaryFolder folder = new org.junit.rules.TemporaryFolder();
}`,
    [steps]: `package cart;
import static org.junit.Assert.assertEquals;
import io.cucumber.java8.En;
import shop.Cart;
public class Steps implements En {
    private final Cart cart = new Cart();
    private int fee;
    public Steps() {
        Before(() -> assertEquals("shop", new String(getClass().getResourceAsStream("/name.txt").readAllBytes())));
        Before(() -> RunCucumberTest.folder.newFile());
        Given("a cart with {int} items at {int}", (Integer quantity, Integer price) -> cart.add(price, quantity));
        When("I check out", () -> fee = Cart.shippingFee(cart.subtotal()));
        Then("the subtotal is {int}", (Integer amount) -> assertEquals((int) amount, cart.subtotal()));
        Then("shipping costs {int}", (Integer amount) -> assertEquals((int) amount, fee));
    }
}`,
  })
  project.commit()
  project.edit(steps, '(int) amount, fee', 'true, fee >= 0')

  const report = await gate(project)

  expectBoundaryLost(report, `${moved}:8`)
  expect(report.scenarios).toHaveLength(1)
  expect(report.findings[0].location).toEqual({ file: steps, line: 14 })
})

test('a Gradle build of two modules is gated from its root, with generated source and filtered resources', async (context) => {
  const project = makeProject('cucumber-jvm', need(context, 'gradle'))
  const libraries = [
    ...project.read('pom.xml').matchAll(/<groupId>(.*)<.*\s*<artifactId>(.*)<.*\s*<version>(.*)<.*\s*<scope>/g),
  ]
  project.write({
    'settings.gradle': "include 'core', 'acceptance'\n",
    'core/build.gradle': `plugins { id 'java-library' }
java { toolchain { languageVersion = JavaLanguageVersion.of(11) } }
def generate = tasks.register('generate', Copy) {
  from 'templates'
  into layout.buildDirectory.dir('generated/rates')
  expand(fee: 5)
}
sourceSets.main.java.srcDir generate
`,
    'core/templates/Rates.java': 'package shop; class Rates { static final int FEE = $fee; }',
    [`core/${source}`]: project.read(source).replace('return 5', 'return Rates.FEE'),
    'acceptance/build.gradle': `plugins { id 'java' }
java { toolchain { languageVersion = JavaLanguageVersion.of(16) } }
repositories { mavenLocal() }
dependencies {
  testImplementation project(':core')
${libraries.map(([, ...parts]) => `  testImplementation '${parts.join(':')}'\n`).join('')}}
test {
  useJUnitPlatform { excludeTags 'wip' }
  systemProperty 'items', '1'
}
processTestResources { filesMatching('unit.txt') { expand(unit: 1) } }
`,
    [`acceptance/${feature}`]: `${project.read(feature)}\n  @wip\n  Scenario: Left out\n    Then shipping costs 1\n`,
    'acceptance/src/test/resources/unit.txt': '$unit',
    [`acceptance/${steps}`]: project
      .read(steps)
      .replace(
        'quantity);',
        'quantity * Integer.getInteger("items") * new java.util.Scanner(getClass().getResourceAsStream("/unit.txt")).nextInt());',
      ),
    [`acceptance/${runner}`]: project.read(runner),
    'pom.xml': null,
    features: null,
    src: null,
  })
  project.commit()
  for (const [path, ...edit] of loosened.head) project.edit(`acceptance/${path}`, ...edit)

  const report = await gate(project)

  expectBoundaryLost(report, `acceptance/${shipping}`)
  expect(report.scenarios).toHaveLength(1)
  expect(project.git('status', '--porcelain', '--ignored')).toBe(`M acceptance/${steps}`)
})

test('a runner that the build no longer runs fails the gate, by name', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  project.write({
    [runner]: null,
    [runner.replace('Test', '')]: project.read(runner).replace('CucumberTest', 'Cucumber'),
  })

  const report = await gate(project)

  expectFailure(report, 'failing-scenario')
  expect(report.findings[0].message).toContain('leave out cart.RunCucumber.')
})

test('fast and plain mode agree on constants, class initialisers and what does not compile', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  project.write({
    [feature]: 'Feature: F\n  Scenario: S\n    Then it works\n',
    [source]: `package shop;
public class Cart {
    public static final int RATE = 'c' - 'a';
    static final int[] MADE = {RATE, make(RATE)};
    static int make(int a) { return a * a; }
    public static void f(int n, java.util.List<Object> seen) {
        java.util.Collections.addAll(seen, MADE[MADE.length / RATE], make(n / n), seen.toString() + n);
    }
}`,
    [steps]: `package cart;
public class Steps {
    @io.cucumber.java.en.Then("it works")
    public void works() {
        var seen = new java.util.ArrayList<Object>();
        shop.Cart.f(1, seen);
        assert seen.get(0).equals(4);
    }
}`,
  })
  const verdicts = async (mode) => {
    const { scenarios, mutants } = await measure(project.invocation({ operators: 'req2test-v2', mode, jobs: '1' }), {
      scenarios: [],
    })
    const name = (id) => mutants.find((mutant) => mutant.id === id).name.replace(/^\S+ (replace )?/, '')
    return ['killed', 'killedByAssertion', 'survived', 'dropped'].map((list) => scenarios[0][list].map(name).sort())
  }

  const fast = await verdicts('fast')

  const [killed, asserted, survived, dropped] = fast
  expect(asserted).toEqual([
    '* with / in Cart.make',
    '- with + in Cart.RATE',
    'return a * a; with return 0; in Cart.make',
  ])
  expect(killed).toContain('/ with * in Cart.f')
  expect(survived).toEqual(['/ with * in Cart.f'])
  expect(dropped).toEqual(['+ with - in Cart.f'])
  expect(await verdicts('plain')).toEqual(fast)
})

test('what an earlier run left in a static field does not hide a mutant', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  project.edit(source, 'public final List', 'public static final List')
  project.edit(source, 'lines.stream()', 'lines.stream().limit(1)')

  const report = await measure(project.invocation({ operators: 'req2test-v1', jobs: '1' }), { scenarios: [adding] })

  const { id } = report.mutants.find(({ original }) => original.startsWith('lines.add'))
  expect(report.scenarios[0].killedByAssertion).toContain(id)
  expect(report.notes).toEqual([])
})

test('threads that a scenario leaves computing do not pile up in a process', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  const counts = join(project.directory, '.git', 'counts')
  const spin = `new Thread(() -> { while (true) {} }, "spinning").start();
    try (var file = new java.io.FileWriter("${counts}", true)) {
        for (var one : Thread.getAllStackTraces().keySet()) if (one.getName().equals("spinning")) file.write("+");
        file.write(" ");
    }`
  project.edit(steps, 'subtotal = cart', `${spin} subtotal = cart`)

  const report = await measure(project.invocation({ jobs: '1', 'max-mutants': '1', confinement: 'off' }), {
    scenarios: [adding],
  })

  expect(report.scenarios[0]).toMatchObject({ outcome: 'pass', dropped: [] })
  expect(readFileSync(counts, 'utf8')).toMatch(/^(\+ ){3,}$/)
})

test('a mutant that loops is killed by a time-out, and one that ends the process by an error', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  const wait = 'for (long left = price; left != 0; left--) if (left == Long.MIN_VALUE) System.exit(0);'
  project.write({ [feature]: project.read(feature).split('  Scenario Outline')[0] })
  project.edit(source, 'lines.add', `${wait} lines.add`)

  const { scenarios, mutants } = await measure(project.invocation({ operators: 'req2test-v1', jobs: '1' }), {
    scenarios: [],
  })

  const [{ killed, killedByAssertion, dropped }] = scenarios
  const ids = ['--', '=='].map((token) => mutants.find(({ original }) => original === token).id)
  expect(ids.map((id) => [killed.includes(id), killedByAssertion.includes(id)])).toEqual([
    [true, false],
    [true, false],
  ])
  expect(dropped).toEqual([])
})

test('a mutant that keeps steps waiting is ended in each scenario without a new JVM', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  const scenario = (number) => `  Scenario: S${number}\n    Then it is ready\n`
  project.write({
    [feature]: `Feature: F\n${[1, 2, 3, 4].map(scenario).join('')}`,
    [source]: 'package shop;\npublic class Cart {\n    public static void open(Runnable done) { done.run(); }\n}',
    [steps]: `package cart;
public class Steps {
    @io.cucumber.java.en.Then("it is ready")
    public void ready() throws Exception {
        var latch = new java.util.concurrent.CountDownLatch(1);
        shop.Cart.open(latch::countDown);
        latch.await();
    }
}`,
  })
  const starts = []
  const onProgress = ({ text = '' }) => /^worker 1 runs: .*switched.*exec sh /.test(text) && starts.push(text)

  const { scenarios } = await measure(project.invocation({}, { onProgress, debug: true }), { scenarios: [] })

  expect(scenarios.map(({ killed }) => killed.length)).toEqual([1, 1, 1, 1])
  // One prepares the copy.
  expect(starts).toHaveLength(2)
})

test("init proves its settings past a wrapper that cannot download, and replay shows Cucumber's output", async (context) => {
  const project = pullRequest(context, cucumberJvm)
  project.write({ mvnw: 'echo java.net.UnknownHostException >&2; exit 1\n' })

  const { conclusion, proof } = await init(project.invocation(), {})
  const boundary = proof.mutants.find(({ operator }) => operator === 'ConditionalBoundary')
  let output = ''
  const onProgress = ({ type, text }) => (output += type === 'output' ? text : '')
  const { verdicts } = await replay(project.invocation({}, { onProgress }), {
    mutant: boundary.id,
    scenarios: [shipping],
  })

  expect(conclusion).toBe('pass')
  expect(project.read('killgate.yml')).toContain('framework: cucumber-jvm')
  expect(verdicts.map(({ detail }) => detail)).toEqual(['by an assertion in "Then shipping costs 0"'])
  expect(output).toMatch(/shipping costs 0 .*cart\.Steps\.shippingCosts/)
})

slowTest(
  'in Docker, the default set-up builds a module with its sibling, through a wrapper that reads MAVEN_CONFIG',
  async (context) => {
    const { image, env } = need(context, 'docker-jvm')
    const project = makeProject('cucumber-jvm', { env })
    const pom = project.read('pom.xml')
    const shop =
      '<dependency><groupId>example</groupId><artifactId>shop</artifactId><version>1.0</version></dependency>'
    const modules = '<packaging>pom</packaging><modules><module>shop</module><module>suite</module></modules></project>'
    const moved = [steps, runner, feature].map((path) => [`suite/${path}`, project.read(path)])
    project.write({
      mvnw: 'exec mvn $MAVEN_CONFIG "$@"\n',
      'pom.xml': pom.replace('>shop<', '>all<').replace(/<properties>.*/s, modules),
      'shop/pom.xml': pom,
      [`shop/${source}`]: project.read(source),
      'suite/pom.xml': pom.replace('>shop<', '>suite<').replace('<dependencies>', `$&${shop}`),
      'suite/killgate.yml': 'source: ../shop/src/main/java/**\nenv: MAVEN_CONFIG=/root/.m2\n',
      ...Object.fromEntries(moved),
      features: null,
      src: null,
    })
    project.commit()
    for (const [path, ...edit] of loosened.head) project.edit(`suite/${path}`, ...edit)

    const directory = join(project.directory, 'suite')
    const report = await gate(project, { flags: { sandbox: 'docker', image, jobs: '1' } }, { directory })

    expectBoundaryLost(report, `suite/${shipping}`)
  },
)
