import { join } from 'node:path'
import { expect, test } from 'vitest'
import { textFile } from '../../../src/model/file.js'
import { ignoresParameter } from '../../../src/project/steps/kotlin.js'
import { expectFailure, faultsOf, feature, gate, pullRequest, shipping } from '../../gate/conformance.js'
import { cucumberJvm } from '../../gate/spellings/cucumber-jvm.js'

const { steps, source } = cucumberJvm
const runner = 'src/test/java/cart/RunCucumberTest.java'
const flags = { operators: 'req2test-v1' }

test('Cucumber 6 is gated under TestNG, with its suite file and the set-up of its runner', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  const suites = '<configuration><suiteXmlFiles><suiteXmlFile>testng.xml</suiteXmlFile></suiteXmlFiles></configuration>'
  project.write({
    'pom.xml': project
      .read('pom.xml')
      .replaceAll('8.1.0', '6.0.0')
      .replace('cucumber-junit-platform-engine', 'cucumber-testng')
      .replace(/<dependency>\s*<groupId>org\.junit.*<\/dependency>/s, '')
      .replace('3.5.6</version>', `$&${suites}`),
    'testng.xml': '<suite name="s"><test name="t"><classes><class name="cart.Runner"/></classes></test></suite>',
    [runner]: null,
    'src/test/java/cart/Runner.java': `package cart;
@io.cucumber.testng.CucumberOptions(features = "features")
public class Runner extends io.cucumber.testng.AbstractTestNGCucumberTests {
    static int items;
    private int usual;
    @org.testng.annotations.BeforeClass public void open() { usual = 1; }
    @org.testng.annotations.BeforeMethod public void reset() { items = usual; }
}`,
    [steps]: project
      .read(steps)
      .replace('org.junit.jupiter.api.Assertions', 'org.testng.Assert')
      .replace('price, quantity);', 'price, quantity * Runner.items--);'),
  })
  project.commit()
  project.edit(steps, 'assertEquals(amount, fee)', 'assertEquals(true, fee >= 0)')

  const report = await gate(project, { flags })

  expectFailure(report, 'lost-kill', shipping)
  expect(faultsOf(report, 'lost-kill')).toContain('>= → >')
})

const kotlinSteps = `package cart

import io.cucumber.java.en.*
import org.junit.jupiter.api.Assertions.assertEquals
import shop.Cart

class Steps {
    private val cart = Cart()
    private var fee = -1

    @Given("a cart with {int} items at {int}")
    fun aCart(quantity: Int, price: Int) = cart.add(price, quantity)

    @When("I check out")
    fun checkOut() {
        fee = Cart.shippingFee(cart.subtotal())
    }

    @Then("the subtotal is {int}")
    fun subtotalIs(amount: Int) = assertEquals(amount, cart.subtotal())

    @Then("shipping costs {int}")
    fun shippingCosts(amount: Int) {
        assertEquals(amount, fee)
    }
}
`

test('steps in Kotlin, in a module of their own, are gated on the source of its sibling', async (context) => {
  const project = pullRequest(context, cucumberJvm)
  const pom = project.read('pom.xml')
  const artifact = (group, name, version) =>
    `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`
  const kotlin = (name) => artifact('org.jetbrains.kotlin', name, '2.2.21')
  const modules = '<packaging>pom</packaging><modules><module>shop</module><module>suite</module></modules></project>'
  const path = 'suite/src/test/kotlin/cart/Steps.kt'
  project.write({
    'pom.xml': pom.replace('>shop<', '>all<').replace(/<properties>.*/s, modules),
    'shop/pom.xml': pom,
    [`shop/${source}`]: project.read(source),
    'suite/pom.xml': pom
      .replace('>shop<', '>suite<')
      .replace('<dependencies>', `$&<dependency>${artifact('example', 'shop', '1.0')}</dependency>`)
      .replace('<dependencies>', `$&<dependency>${kotlin('kotlin-stdlib')}</dependency>`)
      .replace('<build>', '$&<testSourceDirectory>src/test/kotlin</testSourceDirectory>')
      .replace('<plugins>', `$&<plugin>${kotlin('kotlin-maven-plugin')}<extensions>true</extensions></plugin>`),
    [path]: kotlinSteps,
    'suite/src/test/kotlin/cart/RunCucumberTest.kt': project.read(runner).replace('public class', 'class'),
    [`suite/${feature}`]: project.read(feature),
    features: null,
    src: null,
  })
  project.commit()
  project.edit(path, 'assertEquals(amount, fee)', 'assertEquals(true, fee >= 0)')

  const report = await gate(project, { flags }, { directory: join(project.directory, 'suite') })

  expectFailure(report, 'lost-kill', `suite/${shipping}`)
  expect(faultsOf(report, 'lost-kill')).toContain('>= → >')
  expect(report.scenarios.at(-1).steps.at(-1).definition).toEqual({ file: path, line: 23 })
})

test.for([
  ['fun fee(amount: Int) { assertTrue(fee > 0) }\n @Then("x") fun other(amount: Int) = f(amount)', 0, true],
  ['fun fee(amount: Int) {\n assertEquals(amount, fee)\n}', 0, false],
  ['fun `the fee`(name: String, rows: Map<String, Int>) = check(name)', -1, true],
  ['Then("fee {int}") { _: Int -> check(fee) }', 0, true],
  ['Then("fee {int}") { amount: Int ->\n check("$amount") }', 0, false],
  ['Then("fee {int}", ::check)', 0, false],
])('in Kotlin, whether %j ignores its parameter %i is %s', ([code, index, ignores]) => {
  expect(ignoresParameter(textFile(code), 1, index)).toBe(ignores)
})
