import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeAll } from '../support.js'

/** One project's folder of JSON files. */
export class Store {
  constructor(directory) {
    this.directory = directory
  }

  path(file) {
    return join(this.directory, file)
  }

  read(file) {
    return existsSync(this.path(file)) ? JSON.parse(readFileSync(this.path(file), 'utf8')) : undefined
  }

  write(file, value) {
    writeAll(this.directory, { [file]: JSON.stringify(value, null, 2) })
    return value
  }
}
