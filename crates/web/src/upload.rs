//! A file that the player has picked or dropped. It is read in parts, so that a huge one can be
//! refused without loading it.

use std::io::{self, BufReader, Read};
use std::rc::Rc;

use hotseat_session::protocol::InputFile;

use crate::worker::{self, File};

/// Each read is a round trip to the browser's own process, so the parts are large.
const PART_BYTES: usize = 1 << 20;

pub struct Upload {
    file: Rc<File>,
    position: u64,
}

impl Upload {
    pub fn boxed(file: File) -> Box<dyn InputFile> {
        Box::new(Self { file: Rc::new(file), position: 0 })
    }
}

impl InputFile for Upload {
    fn name(&self) -> String {
        self.file.name()
    }

    fn open(&self) -> io::Result<Box<dyn Read>> {
        let from_start = Self { file: Rc::clone(&self.file), position: 0 };
        Ok(Box::new(BufReader::with_capacity(PART_BYTES, from_start)))
    }

    fn size(&self) -> Option<u64> {
        Some(self.file.size() as u64)
    }
}

impl Read for Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let from = self.position as f64;
        let part = worker::read_part(&self.file, from, from + buffer.len() as f64)
            .map_err(|error| io::Error::other(String::from(error.message())))?;
        let length = part.length() as usize;
        part.copy_to(&mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}
