import { setWorldConstructor } from '@cucumber/cucumber'
import { PullRequest } from './pull-request.js'

setWorldConstructor(PullRequest)
