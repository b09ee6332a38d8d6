// Loaded into `cowbell`, to note the inode of each file or folder that it syncs, and whether the database is still being created.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  const line = `${fs.fstatSync(descriptor).ino} ${fs.existsSync(`${process.env.COWBELL_DATA_DIR}/creating`)}\n`;
  fs.appendFileSync(process.env.SYNC_REPORT, line);
};
syncBuiltinESMExports();
