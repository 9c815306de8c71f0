// A block, since this shares the global scope with mutation-testing-elements.
{
  const tabs = document.querySelectorAll('[data-view]')
  let app

  /** The source view is costly to build, and takes over the address's fragment, so it starts on first use. */
  const sourceView = () => {
    if (app) return app
    app = document.createElement('mutation-test-report-app')
    app.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
    app.titlePostfix = 'Killgate'
    app.report = JSON.parse(document.getElementById('mutation-report').textContent)
    app.addEventListener('theme-changed', ({ detail }) => {
      document.documentElement.style.colorScheme = detail.theme
      document.getElementById('source').style.background = detail.themeBackgroundColor
    })
    document.getElementById('source').prepend(app)
    return app
  }

  const scrolled = { trend: 0, verdict: 0, source: 0 }
  const show = (view) => {
    scrolled[document.querySelector('main:not([hidden])').id] = scrollY
    if (view === 'source') sourceView()
    for (const main of document.querySelectorAll('main')) main.hidden = main.id !== view
    for (const tab of tabs) tab.setAttribute('aria-pressed', tab.dataset.view === view)
    scrollTo(0, scrolled[view])
  }

  /** The source view leaves out the folders that all files share, so only its own tree knows the way to a file. */
  const routeTo = (file, node) => {
    if (node.file) return node.file.name === file ? [] : undefined
    for (const child of node.childResults) {
      const rest = routeTo(file, child)
      if (rest) return [child.name, ...rest]
    }
  }

  const showFile = async ({ file, line }) => {
    show('source')
    await app.updateComplete
    const route = routeTo(file, app.rootModel.systemUnderTestMetrics) ?? []
    location.hash = ['mutant', ...route.map(encodeURIComponent)].join('/')
    // The source view has no address for a line, and no event for having drawn a file.
    for (let frames = 0; frames < 120; frames++) {
      await new Promise(requestAnimationFrame)
      const drawn = app.shadowRoot.querySelector('mte-mutant-view')?.shadowRoot?.querySelector('mte-file')
      const row = drawn?.model?.name === file && drawn.shadowRoot.querySelectorAll('tr.line')[line - 1]
      if (row) return row.scrollIntoView({ block: 'center' })
    }
  }

  document.addEventListener('click', ({ target }) => {
    if (target.dataset.view) show(target.dataset.view)
    if (target.dataset.file) showFile(target.dataset)
  })

  document.querySelector('.scenarios input')?.addEventListener('input', ({ target }) => {
    const wanted = target.value.toLowerCase()
    for (const card of document.querySelectorAll('.scenarios .scenario')) {
      const text = [...card.querySelectorAll('.title, .steps')].map((part) => part.textContent).join(' ')
      card.hidden = !text.toLowerCase().includes(wanted)
    }
  })
}
