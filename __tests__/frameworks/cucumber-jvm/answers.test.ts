import { expect, test } from 'vitest'
import { adding, featureOf, findingOf, gate, levelsOf } from '../../steps/support.js'

const paying = ['When I pay for 49']
const added = 'features/added.feature'
const payment =
  '@When("I pay for {int}") public void pay(int total) { this.total = total; fee = Cart.shippingFee(total); }'

/** A class of Then steps, each a pattern, its parameters and its body. */
function stepsFile(steps, members) {
  const methods = steps.map(
    ([pattern, parameters, body], index) =>
      `@Then("${pattern}")\npublic void step${index}(${parameters}) throws Exception {\n${body}\n}\n`,
  )
  const packages = 'io.cucumber.java.en java.math java.net java.net.http java.util shop'.split(' ')
  const imports = ['static org.junit.jupiter.api.Assertions', ...packages].map((name) => `import ${name}.*;\n`)
  const text = `package cart;\n${imports.join('')}public class More {\n${members}\n${methods.join('')}}\n`
  return { 'src/test/java/cart/More.java': text }
}

test('added steps fail if they are loose, whatever the type of their answer', async (context) => {
  const cases = {
    exact: ['the exact fee is 5', 'assertEquals(want, fee);', 'none'],
    existence: ['the given fee is 5', 'assertNotNull(fee);', 'fail'],
    'exact, unstated': ['the fee is right', 'assertTrue(fee == 5L);', 'none'],
    'truth, unstated': ['the fee is correct', 'assertTrue(fee > 0);', 'fail'],
    'type, unstated': ['the price is correct', 'assertInstanceOf(BigDecimal.class, BigDecimal.valueOf(fee));', 'fail'],
    'itself, unstated': ['the fees are correct', 'var fees = List.of(fee);\nassertEquals(fees, fees);', 'fail'],
    'exact enum': ['the kind is right', 'assertEquals(Kind.PAID, kind());', 'none'],
    'exact map': ['the bill is right', 'assertEquals("{fee=5}", bill().toString());\nassertNotNull(bill());', 'none'],
  }
  const steps = Object.values(cases).map(([text, body]) => [
    text.replace('5', '{int}'),
    text.includes('5') ? 'int want' : '',
    body,
  ])
  const scenarios = Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [name, `Then ${text}`]))
  const members = `int total, fee;
enum Kind { FREE, PAID }
Kind kind() { return fee == 5 ? Kind.PAID : Kind.FREE; }
TreeMap<String, Integer> bill() { return new TreeMap<>(Map.of("fee", fee)); }
${payment}`
  const project = adding(context, 'cucumber-jvm', {
    [added]: featureOf(paying, scenarios),
    ...stepsFile(steps, members),
  })

  const report = await gate(project, { rules: ['hollow-scenario=off'], 'extra-time': '1h' })

  const levels = Object.fromEntries(Object.entries(cases).map(([name, one]) => [name, one[2]]))
  expect(levelsOf(report)).toMatchObject(levels)
  expect(findingOf(report, 'truth, unstated').proof).toMatchObject({ of: 'fee', from: '5', to: '6' })
  const derivedOf = (name) => report.scenarios.find((one) => one.name === name).derived
  expect(derivedOf('exact')).toEqual({ recall: 1, killComplete: true, visible: [] })
  expect(derivedOf('itself, unstated').killComplete).toBe(false)
})

test('altered values reach features on the class path, and a build command need not know the watch', async (context) => {
  const [table, doc] = [['| fee | 5 |'], ['"""', 'fee 5', '"""']]
  const outline = (step) => ['When I pay for <n>', step, 'Examples:', '| n |', '| 7 |', '| 9 |']
  const feature = featureOf([], {
    'loose table': [...paying, 'Then the bill has', ...table],
    'sound table': [...paying, 'Then the bill shows', ...table],
    'loose doc string': [...paying, 'Then the text has', ...doc],
    'sound doc string': [...paying, 'Then the text shows', ...doc],
    'loose column': outline('Then the sum has <n>'),
    'sound column': outline('Then the sum shows <n>'),
    'loose answer': [...paying, 'Then the fee is correct'],
  })
  const steps = [
    ['the bill has', 'Map<String, Integer> bill', 'assertEquals(5, fee);'],
    ['the bill shows', 'Map<String, Integer> bill', 'assertEquals(bill, Map.of("fee", fee));'],
    ['the text has', 'String text', 'assertEquals(5, fee);'],
    ['the text shows', 'String text', 'assertEquals(text, String.format("fee %d", fee));'],
    ['the sum has {int}', 'int n', 'assertTrue(total == 7 || total == 9);'],
    ['the sum shows {int}', 'int n', 'assertEquals(n, total);'],
    ['the fee is correct', '', 'assertNotNull(fee);'],
  ]
  const project = adding(context, 'cucumber-jvm', {})
  const runner = 'src/test/java/cart/RunCucumberTest.java'
  project.write({
    'features/cart.feature': null,
    'src/test/resources/features/cart.feature': project.read('features/cart.feature'),
    [runner]: project.read(runner).replaceAll('SelectDirectories', 'SelectPackages'),
  })
  project.commit()
  project.write({
    'src/test/resources/features/added.feature': feature,
    ...stepsFile(steps, `int total, fee;\n${payment}`),
  })
  // It stands for a compiler that is given only the project's own files, and is far quicker than Maven.
  const build = '! grep -rq killgate.Killgate src/test || test -f src/test/java/killgate/Killgate.java'

  const levels = levelsOf(await gate(project, { 'max-mutants': '1', 'extra-time': '1h', build }))

  const own = Object.entries(levels).filter(([name]) => /^(loose|sound)/.test(name))
  expect(own).toHaveLength(7)
  expect(own).toEqual(own.map(([name]) => [name, name.startsWith('loose') ? 'fail' : 'none']))
})

const refunds = `package shop;

public class Refunds {
    public static String refund(int price) {
        if (price < 0) return null;
        return "{\\"amount\\":" + (price - 2) + "}";
    }
}
`
const client = `HttpResponse<String> response;

@When("I ask for a refund of {int}")
public void ask(int price) throws Exception {
    var server = com.sun.net.httpserver.HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/", exchange -> {
        exchange.sendResponseHeaders(Refunds.refund(price) == null ? 400 : 200, 0);
        exchange.getResponseBody().write(String.valueOf(Refunds.refund(price)).getBytes());
        exchange.close();
    });
    server.start();
    try {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.getAddress().getPort())).build();
        response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    } finally {
        server.stop(0);
    }
}`

const asking = (price, code) => [`When I ask for a refund of ${price}`, `Then the status is ${code}`]

function withHandler(context, steps) {
  const checks = [
    ['the status is {int}', 'int want', 'assertEquals(want, response.statusCode());'],
    ['the refund is {int}', 'int want', 'assertEquals("{\\"amount\\":" + want + "}", response.body());'],
  ]
  const project = adding(context, 'cucumber-jvm', { 'features/cart.feature': null })
  project.commit()
  project.write({
    'src/main/java/shop/Refunds.java': refunds,
    [added]: featureOf([], { steps }),
    ...stepsFile(checks, client),
  })
  return project
}

test('a new handler fails the gate if no step reads its response', async (context) => {
  const report = await gate(withHandler(context, asking(20, 200)), { 'extra-time': '1s' })

  const [finding, ...others] = report.findings.filter(({ level }) => level === 'fail')
  expect(others).toEqual([])
  expect(finding.message).toMatch(/^No step reads the result of \S*refund\..*amount\\?":18.*when a fault makes that\n/s)
})

test.for([
  ['reads its body', [...asking(20, 200), 'And the refund is 18']],
  ['is only refused', asking(-1, 400)],
])('a new handler passes if its scenario %s', async ([, steps], context) => {
  const report = await gate(withHandler(context, steps))

  expect(report.findings.filter(({ rule }) => rule !== 'survivor')).toEqual([])
})
