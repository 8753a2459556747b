// What screens may have of files that also restore matches.
export { contentOf, type MatchContent } from '../storage/matches/MatchContent';
export { lastOf, type Recording } from '../storage/matches/Recording';
