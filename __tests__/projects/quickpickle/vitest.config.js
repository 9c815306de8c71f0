import { quickpickle } from 'quickpickle'

export default {
  plugins: [quickpickle()],
  test: { include: ['features/**/*.feature'], setupFiles: ['features/steps/cart.js'], env: { slack: 0 } },
}
