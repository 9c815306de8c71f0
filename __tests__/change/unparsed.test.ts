import { expect, test } from 'vitest'
import { textFile } from '../../src/model/file.js'
import { unparsedSource } from '../../src/project/changes/unparsed.js'
import { sourceOf } from '../support/source.js'

test('source that cannot be read is named by the code that has its name as a word, in any style', async () => {
  const source = await sourceOf({
    'shop/cart.py': 'import tax\n',
    'shop/shipping_fee.py': 'def f(:\n',
    'tax/__init__.py': 'def f(:\n',
  })
  const steps = {
    'a.py': 'from shop.shipping_fee import f',
    'b.py': 'ShippingFee.of(1)',
    'c.py': 'shipping_fees(taxi)',
  }
  const files = new Map(Object.entries(steps).map(([path, text]) => [path, textFile(text)]))

  expect(unparsedSource(source, { files, paths: [...files.keys()] })).toMatchObject([
    { file: 'shop/shipping_fee.py', line: 1, namedBy: ['a.py', 'b.py'] },
    { file: 'tax/__init__.py', namedBy: ['shop/cart.py'] },
  ])
})
