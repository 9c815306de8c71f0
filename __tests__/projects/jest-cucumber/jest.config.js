module.exports = { testMatch: ['**/steps/*.js'], globals: { slack: 0 } }
