export const LIBRARY_ACTIONS = {
  'exercise.created': 'Added an exercise',
  'exercise.updated': 'Changed an exercise',
  'exercise.archived': 'Archived an exercise',
  'exercise.restored': 'Restored an exercise',
  'exercise.made-public': 'Made an exercise public',
  'exercise.made-private': 'Made an exercise private',
  'exercise.deleted': 'Deleted an exercise',
  'exercise.clips-opened': 'Opened clips of a client',
  'video.uploaded': 'Uploaded a video',
  'video.updated': 'Changed a video’s poster or captions',
  'video.removed': 'Removed a video',
} as const;
