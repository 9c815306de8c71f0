import { describe, expect, test } from 'vitest'
import { numbersOf, treeOf } from './pools.js'

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('\n')

describe('in Python, a pool holds', () => {
  const step = (imports, body) => `${imports}\n@when("a step")  # STEP\ndef act(context):\n    ${body}\n`

  test('the defaults and decorators of the functions that ran', async () => {
    const shop = `
@route(status=1)
def fee(total, flat=2):  # RAN
    return flat  # RAN
@route(status=3)
def tax(total, rate=4):
    return rate`
    expect(await numbersOf({ 'shop.py': shop })).toEqual([1, 2])
  })

  test("no constant that only has a parameter's name", async () => {
    const pool = await numbersOf({
      'shop.py': 'cap = 1\ndef fine(days, cap=cap):  # RAN\n    return min(days, cap)  # RAN',
      'demo.py': 'days = [2, 3]',
    })
    expect(pool).toEqual([1])
  })

  test('a constant behind aliases and re-exports, and not its namesake', async () => {
    const pool = await numbersOf({
      'shop/fees.py': 'from . import RATE as rate\ndef fee():  # RAN\n    return rate  # RAN',
      'shop/__init__.py': 'from .rates import FLAT as RATE',
      'shop/rates.py': 'BASE = 1\nFLAT = BASE + 2\nOTHER = 3',
      'billing/rates.py': 'FLAT = 4',
    })
    expect(pool).toEqual([2, 1])
  })

  test('what built or filled a table that the scenario reads, and no other table', async () => {
    const shop = `
def build():  # LOADED
    return {"small": 1}  # LOADED
def build_other():  # LOADED
    return {"small": 2}  # LOADED
TABLE, OTHER = build(), None
UNUSED = build_other()
TABLE["large"] = 3
def register(name, fee):  # LOADED
    TABLE[name] = fee * 4  # LOADED
register("huge", 5)
for size in range(6):
    TABLE.update({size: 7})
def fee(kind):  # RAN
    return TABLE[kind]  # RAN`
    expect((await numbersOf({ 'shop.py': shop })).toSorted()).toEqual([1, 3, 4, 5, 6, 7])
  })

  test('the fields of a model that only a step or its helper names', async () => {
    const pool = await numbersOf({
      'models.py': `
class Line(BaseModel):
    count: Annotated[int, Field(ge=1)]
class Order(BaseModel):
    lines: list[Line] = Field(max_length=2)
class User(BaseModel):
    age: int = 3`,
      'features/helpers.py': 'import models\ndef make():\n    return models.Order()',
      'features/steps.py': `${step('from helpers import make', 'make()')}@when("other")\ndef other(c):\n    User()`,
    })
    expect(pool).toEqual([2, 1])
  })

  test('one constant of a class that is asked for one', async () => {
    const shop = 'class Kind(Enum):\n    GOLD = 1\n    TIN = 2\ndef f():  # RAN\n    return Kind.GOLD  # RAN'
    expect(await numbersOf({ 'shop.py': shop })).toEqual([1])
  })

  const api = (more = '') => `
app = FastAPI()
class User(BaseModel):
    age: int = Field(ge=1)
class Order(BaseModel):
    count: int = Field(le=2)
@app.post("/users", status_code=3)
def join(user: User):
    return user
@app.post("/orders/{id}", status_code=4)
def create(order: Order):
    return order
${more}`
  const client = {
    'features/environment.py': 'from api import app\ndef before_all(context):\n    context.client = TestClient(app)',
    'features/steps.py': step('', 'context.client.post("/orders/7")'),
  }

  test('the rules of a request that is refused before its handler, those of its own route first', async () => {
    expect(await numbersOf({ 'api.py': api(), ...client })).toEqual([4, 2, 3, 1])
  })

  test('of a large application, only the routes that the scenario asks for', async () => {
    const more = times(30, (index) => `@app.get("/r${index}", status_code=9)\ndef r${index}():\n    pass`)
    expect(await numbersOf({ 'api.py': api(more), ...client })).toEqual([4, 2])
  })

  test("Django's settings, and the form behind an address, which no step names", async () => {
    const pool = await numbersOf({
      'site/settings.py': 'PAGE_SIZE = 1',
      'site/urls.py': 'from shop import views\nurlpatterns = [path("orders/", views.Create.as_view())]',
      'shop/views.py': 'from .models import Order\nclass Create(CreateView):\n    model = Order',
      'shop/models.py':
        'class Order(Model):\n    name = Char(max_length=2)\nclass Tag(Model):\n    text = Char(max_length=3)',
      'features/steps.py': step('', 'context.test.client.post("/orders/")'),
    })
    expect(pool).toEqual([2, 1])
  })

  test('what a loaded module does to a library, and nothing of a script', async () => {
    const pool = await numbersOf({
      'money.py': 'getcontext().prec = 1\nUNITS = [3]\nunits.define(UNITS)',
      'seed.py': 'print(2)',
      'features/steps.py': step('import money', 'pass'),
    })
    expect(pool).toEqual([1, 3])
  })

  test('nothing of a class that is only a type hint', async () => {
    const shop = 'class Order:\n    limit = 1\ndef fee(order: Order):  # RAN\n    return order  # RAN'
    expect(await numbersOf({ 'shop.py': shop })).toEqual([])
  })

  test('what the steps name that a step runs', async () => {
    const steps = `${step('import shop', 'context.execute_steps("When other")')}@when("other")\ndef other(c):\n    shop.LIMIT`
    expect(await numbersOf({ 'shop.py': 'LIMIT = 1\nOTHER = 2', 'features/steps.py': steps })).toEqual([1])
  })
})

describe('in JavaScript and TypeScript, a pool holds', () => {
  const step = (imports, body) => `${imports}\nWhen('a step', function () { // STEP\n${body}\n})`

  test('the middleware of a route whose handler ran, and then the rest of its application', async () => {
    const app = `const app = express()
app.get('/other', limit(1), () => {})
app.use(express.json({ limit: 2 }))
app.get('/x', limit(3), handler)
const unused = 4
function handler() {} // RAN`
    expect(await numbersOf({ 'app.js': app }, 'I get /x')).toEqual([3, 2, 1])
  })

  test('values behind default exports, renamed exports and require', async () => {
    const pool = await numbersOf({
      'a.js': 'export default { limit: 1 }',
      'b.js': 'const inner = 2\nconst hidden = 3\nexport { inner as outer }',
      'lib/index.js': "export { outer as rate } from '../b.js'",
      'c.cjs': 'module.exports = { size: 4 }',
      'd.js': 'export default 5',
      'features/steps.js': step(
        "import config from '../a.js'\nimport { rate as r } from '../lib'\nconst { size } = require('../c.cjs')",
        'use(config.limit, r, size)',
      ),
    })
    expect(pool).toEqual([1, 2, 4])
  })

  test('a schema that a statement names, with those that it is made of', async () => {
    const text = `const line = z.number().min(1)
const order = z.array(line).max(2)
const user = z.string().max(3)
export const check = (body) => order.parse(body) // RAN`
    expect(await numbersOf({ 'a.ts': text })).toEqual([2, 1])
  })

  test("the decorators of a controller that a request names, and of its body's class", async () => {
    const pool = await numbersOf({
      'dto.ts': 'export class Order {\n@Min(1) count: number }\nexport class User {\n@Min(2) age: number }',
      'orders.ts': `import { Order } from './dto'
@Controller('orders')
export class Orders {
  @Post()
  @HttpCode(3)
  create(@Body() order: Order) {}
}`,
      'features/steps.ts': step('', "return request(this.server).post('/orders')"),
    })
    expect(pool).toEqual([3, 1])
  })

  test('the member of an enum that is named', async () => {
    const text = 'enum Status { Made = 1, Gone = 2 }\nexport const f = () => Status.Made // RAN'
    expect(await numbersOf({ 'a.ts': text })).toEqual([1])
  })
})

describe('in Java, a pool holds', () => {
  const steps = (body) => `class Steps {\n@When("a step") // STEP\npublic void act() { ${body} } }`
  const shop = {
    'Order.java': 'record Order(@Min(1) int count, Line line) {}',
    'Line.java': 'class Line {\n@Size(max = 2) String name; }',
    'User.java': 'class User {\n@Min(3) int age; }',
    'Orders.java':
      '@RestController @RequestMapping("/orders") class Orders {\n@PostMapping @Limit(4) void make(@Valid Order order) {} }',
    'Users.java': '@RestController class Users {\n@PostMapping("/users") void join(@Valid User user) {} }',
  }

  test('the annotations behind the address of a request that no handler saw', async () => {
    expect(await numbersOf({ ...shop, 'features/Steps.java': steps('rest.postForEntity("/orders");') })).toEqual([
      4, 1, 2,
    ])
  })

  test('those of every route, when the address cannot be read', async () => {
    const pool = await numbersOf({ ...shop, 'features/Steps.java': steps('rest.postForEntity(link);') })
    expect(pool.toSorted()).toEqual([1, 2, 3, 4])
  })

  test('the constraints of a class that a step makes', async () => {
    expect(await numbersOf({ ...shop, 'features/Steps.java': steps('check(new User());') })).toEqual([3])
  })

  test('a static block of a class that ran, and a bean that the framework made', async () => {
    const pool = await numbersOf({
      'Fees.java': `class Fees {
static { TABLE.put("a", 1); } // LOADED
int fee() { return TABLE.get("a"); } // RAN
int other() { return limit(); }
}`,
      'Beans.java': 'class Beans {\n@Bean Limit limit() { return new Limit(2); } // LOADED\n}',
    })
    expect(pool).toEqual([1, 2])
  })
})

describe('in Go, a pool holds', () => {
  test('what init put into a variable that is read, and the tags of a struct that is used', async () => {
    const shop = `package shop
var table map[string]int
var other map[string]int
func init() { table = map[string]int{"a": 1} } // LOADED
func init() { other = map[string]int{"a": 2} } // LOADED
type Order struct { Line Line }
type Line struct { Count int \`validate:"min=3"\` }
type User struct { Age int \`validate:"min=4"\` }
const (
  Tin = iota + 5
  Gold
)
func Fee() int { var o Order; return table["a"] + Gold } // RAN`
    expect((await numbersOf({ 'shop.go': shop })).toSorted()).toEqual([1, 3, 5])
  })

  test('a constant that only a step names', async () => {
    const pool = await numbersOf({
      'shop.go': 'package shop\nconst Limit = 1\nconst Other = 2',
      'features/a_test.go': 'package a\nfunc act() int { return shop.Limit } // STEP',
    })
    expect(pool).toEqual([1])
  })
})

describe('in Ruby, a pool holds', () => {
  test('the validations of a class that a step names, wherever it is opened, and what configures a module', async () => {
    const pool = await numbersOf({
      'order.rb': 'module Shop\nclass Order\nvalidates :name, length: { maximum: 1 }\nend\nend',
      'more.rb': 'class Shop::Order\nvalidates :count, numericality: { less_than: 2 }\nend',
      'user.rb': 'module Shop\nclass User\nvalidates :name, length: { maximum: 3 }\nend\nend',
      'config/initializers/shop.rb': 'Money.configure { |money| money.digits = 4 } # LOADED',
      'features/steps.rb': "When('a step') do # STEP\nShop::Order.new.valid?\nend",
    })
    expect(pool).toEqual([1, 2, 4])
  })

  test('the defaults of a method that ran', async () => {
    const shop = 'def fee(flat = 1) # RAN\nflat # RAN\nend\ndef tax(rate = 2)\nrate\nend'
    expect(await numbersOf({ 'shop.rb': shop })).toEqual([1])
  })
})

describe('in PHP, a pool holds', () => {
  test('the attributes and defaults of a class that a step names by an alias', async () => {
    const pool = await numbersOf({
      'Order.php': '<?php class Order {\n#[Range(min: 1)] public int $count = 2; }',
      'User.php': '<?php class User {\n#[Range(min: 3)] public int $age; }',
      'features/Steps.php':
        "<?php use Shop\\Order as Sale;\nclass Steps {\n#[When('a step')] // STEP\nfunction act() { check(new Sale()); } }",
    })
    expect(pool).toEqual([1, 2])
  })

  test('the defaults of a function that ran, and the files of settings', async () => {
    const pool = await numbersOf({
      'shop.php': '<?php\nfunction fee($flat = 1) { return $flat; } // RAN\nfunction tax($rate = 2) { return $rate; }',
      'config/shop.php': "<?php return ['limit' => 3];",
    })
    expect(pool).toEqual([1, 3])
  })
})

test("a statement reaches no constant through a parameter's name, and does through a member's", async () => {
  const reached = async (body) => {
    const texts = { 'fines.js': `function fine(days) {\n  return ${body}\n}\n`, 'rules.js': 'const days = 7\n' }
    const { points } = (await treeOf(texts)).source
    return [...points.values()].some(({ mutants }) => mutants.some(({ file }) => file === 'rules.js'))
  }
  expect([await reached('days'), await reached('rules.days')]).toEqual([false, true])
})
