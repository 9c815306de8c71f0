const feature = 'features/cart.feature'
const steps = 'features/step_definitions/cart.rb'
const hooks = 'features/support/hooks.rb'
const helper = 'features/support/money.rb'
const source = 'src/shop/cart.rb'
const check = 'expect(@fee).to eq(euros.to_i)'
const requiring = "require_relative '../../src/shop/cart'"
const feeCall = 'shipping_fee(@subtotal)'

const checking = (...lines) => [steps, check, lines.join('\n  ')]
const withSlack = (slack) => checking(`expect(@fee).to be_within(${slack}).of(euros.to_i)`)
const step = (keyword, pattern, ...lines) => [
  steps,
  `\n${keyword}(/^${pattern}$/) do${pattern.includes('(') ? ' |euros|' : ''}\n  ${lines.join('\n  ')}\nend\n`,
]
const hook = (name, line) => ({ [hooks]: `${name} do |scenario|\n  ${line}\nend\n` })
const profile = (args) => ({ 'cucumber.yml': `default: ${args}\n` })
const slackFromVariable = withSlack("ENV['SLACK'].to_i")

const spelling = (toolchain, notSlow) => ({
  framework: 'cucumber-ruby',
  toolchain,
  steps,
  source,
  feeFunction: 'shipping_fee',

  loosened: { head: [checking('expect(@fee).to be >= 0')] },
  removed: { head: [checking('')] },
  swallowed: { head: [checking(check, 'rescue RSpec::Expectations::ExpectationNotMetError')] },
  neverAwaited: { head: [checking(`Fiber.new { ${check} }`)] },
  inHelper: {
    base: [
      {
        [helper]:
          'module Money\n  def same(actual, expected)\n    expect(actual).to eq(expected)\n  end\nend\nWorld(Money)\n',
      },
      checking('same(@fee, euros.to_i)'),
    ],
    head: [[helper, '    expect(actual).to eq(expected)\n', '']],
  },
  inHook: { base: [hook('Before', '@slack = 0'), withSlack('@slack')], head: [[hooks, 'slack = 0', 'slack = 5']] },
  inConfiguration: { base: [slackFromVariable], head: [{ 'config/cucumber.yml': 'default: SLACK=5\n' }] },
  inVariable: { base: [slackFromVariable, { 'killgate.yml': '' }], head: [{ 'killgate.yml': 'env: SLACK=5\n' }] },
  skipped: { head: [hook('Before', "skip_this_scenario if scenario.name.include?('ship')")] },
  dryRun: { head: [profile('--dry-run')] },
  taggedOut: {
    base: [[feature, '\n\n  Scenario Outline', '\n  @slow\n  Scenario Outline']],
    head: [profile(`--tags '${notSlow}'`)],
  },
  mocked: { head: [[steps, '\ndef shipping_fee(total)\n  total < 50 ? 5 : 0\nend\n']] },
  detectsSwitch: { head: [checking('expect($killgate&.active.to_i).to eq(0)')] },

  refactored: {
    head: [
      { [helper]: 'def same(a, b)\n  raise ArgumentError, "#{a} is not #{b}" if a != b\nend\n' },
      checking('same(@fee, euros.to_i)'),
      [steps, '@cart = Cart.new', 'cart = @cart = Cart.new'],
      [steps, '@cart.add', 'cart.add'],
      [steps, 'the subtotal is', 'the items come to'],
      [feature, 'the subtotal is', 'the items come to'],
    ],
  },
  reformatted: {
    head: [
      [steps, "When('I check out') do", 'When "I check out" do'],
      [steps, `do |euros|\n  ${check}\nend`, '{ | euros | # In euros.\n  expect(@fee).to(eq((euros.to_i)));\n}'],
      [source, 'total >= 50', '(total>=50) # Free.'],
    ],
  },
  withWrapping: {
    base: [
      [source, '\ndef wrapping_fee(cart)\n  2 * cart.lines.size\nend\n'],
      step('Then', 'wrapping costs (\\d+)', 'expect(wrapping_fee(@cart)).to eq(euros.to_i)'),
    ],
  },
  /** The step fails on every third run, by a count that it keeps in a file. */
  flakyStep: (counter) =>
    step(
      'Given',
      'the network is up',
      `File.write('${counter}', '.', mode: 'a')`,
      `raise if File.size('${counter}') % 3 == 0`,
    ),
  harmlessHook: hook('After', '@done = true'),
  upgraded: {
    base: [{ Gemfile: "gem 'cucumber', '>= 2'\n" }],
    head: [{ Gemfile: "gem 'cucumber', '>= 2.4'\n" }, profile('--no-snippets')],
  },

  printing: (text) => `\nputs '${text}'\n`,
  uninstall: (project) =>
    project.write({
      Gemfile: "gem 'cucumber', '0.0.1'\n",
      'Gemfile.lock':
        'GEM\n  specs:\n    cucumber (0.0.1)\n\nPLATFORMS\n  ruby\n\nDEPENDENCIES\n  cucumber (= 0.0.1)\n',
    }),
  unloadable: { head: [[steps, requiring, `${requiring}\nrequire 'no_such_module'`]] },
  ladderSteps: [
    step('Given', 'it skips itself', 'skip_this_scenario'),
    step('Given', 'it is pending', 'pending'),
    step('Given', 'it crashes', '{}.fetch(:lost)'),
    hook("Before('@broken_hook')", 'raise'),
  ],
  noting: {
    base: [
      step('When', 'I note the fee', '$noted = @fee'),
      step('Then', 'the noted fee is (\\d+)', 'expect($noted).to eq(euros.to_i)'),
    ],
    head: [[steps, 'expect($noted).to eq(euros.to_i)', 'expect($noted).to be >= 0']],
  },
  leaksStub: {
    head: [step('Given', 'a shortcut', 'Object.define_method(:shipping_fee) { |total| total < 50 ? 5 : 0 }')],
  },
  leaksSlack: { base: [withSlack('$slack.to_i')], head: [step('Given', 'a shortcut', '$slack = 100')] },
  stopsWaiting: {
    base: [
      [source, '\ndef tell_about(total, news)\n  news.push(total) if total >= 50\nend\n'],
      [steps, requiring, `require 'timeout'\n${requiring}`],
      step('When', 'I ship it', 'tell_about(@subtotal, @news = Queue.new)'),
      step('Then', 'it is announced', 'Timeout.timeout(0.2) { @news.pop }'),
    ],
    head: [[steps, 'Timeout.timeout(0.2) { @news.pop }', '']],
  },
  libraryCheck: { head: [step('Then', 'the fee reads (\\d+)', '{ @fee => true }.fetch(euros.to_i)')] },
  validating: {
    base: [[source, "\ndef validate(total)\n  raise ArgumentError, 'negative' if total < 0\nend\n"]],
    head: [step('Then', 'a total of (-?\\d+) is accepted', 'validate(euros.to_i)')],
  },
  crashingSource: step('Given', 'the source crashes', 'shipping_fee(nil)'),
  pendingStep: step('Given', 'it is not written yet', 'pending'),
  skipsLater: [hook("Before('@later')", 'skip_this_scenario')],
  hollowSteps: [
    step('Then', 'nothing is checked', '@fee'),
    step('Then', 'a constant is checked', 'expect(true).to be(true)'),
    step('Then', 'the fee is near (\\d+)', 'expect(@fee * 0).to eq(euros.to_i * 0)'),
    step('Then', 'the fee is a number', 'expect(@fee * 0).to eq(0)'),
  ],
  suppression: (reason) => [source, 'total >= 50', `total >= 50 # killgate: ignore ${reason}`],
  bypassesCart: [steps, '@cart.subtotal', '@cart.lines.sum { |price, quantity| price * quantity }'],

  inChildProcess: {
    base: [
      { 'src/shop/cli.rb': "require_relative 'cart'\n\nputs shipping_fee(ARGV[0].to_i)\n" },
      [
        steps,
        feeCall,
        "Integer(IO.popen([RbConfig.ruby, '--disable-gems', 'src/shop/cli.rb', @subtotal.to_s], &:read))",
      ],
    ],
  },
  inServer: {
    base: [
      {
        'src/shop/server.rb': `require 'socket'
require_relative 'cart'

server = TCPServer.new('127.0.0.1', 0)
puts server.addr[1]
$stdout.flush
client = server.accept
while (line = client.gets)
  client.puts shipping_fee(line.to_i)
end
`,
        [hooks]: `require 'socket'

server = IO.popen([RbConfig.ruby, '--disable-gems', 'src/shop/server.rb'])
$server = TCPSocket.new('127.0.0.1', server.gets.to_i)
`,
      },
      [steps, `@fee = ${feeCall}`, '$server.puts @subtotal\n  @fee = Integer($server.gets)'],
    ],
  },
  built: {
    base: [
      { 'killgate.yml': 'build: cp src/shop/cart.rb src/shop_built.rb\n' },
      ['.gitignore', 'shop_built.rb\n'],
      [steps, 'shop/cart', 'shop_built'],
    ],
  },
  /** Edits to make once `features` has moved into `acceptance`. */
  inSubfolder: [[`acceptance/${steps}`, '../../src', '../../../src']],
})

export const cucumberRuby = {
  ...spelling('cucumber-ruby-2.4', '~@slow'),
  lacks: { 'a Background belongs to the scenarios of its Rule': "cucumber-ruby 2.4's Gherkin has no Rule." },
}
export const newestCucumberRuby = spelling('cucumber-ruby-11', 'not @slow')
