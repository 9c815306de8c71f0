export default { test: { include: ['features/steps/*.js'], env: { slack: 0 } } }
