/** The buttons beside private links. The writer's bot has no Activity, so they are kept by their ids. */
export function leaveLaunches({ alice }, recorder) {
  recorder.keepId('a link to a board', alice, 'play:launch:felli:none');
  recorder.keepId('a link to the cat', alice, 'cat:launch:cat-live:');
}
