//! `read_image`: a picture, in a form and of a size that all three protocols take.

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use serde::Deserialize;
use serde_json::Value;
use teamcell_contract::Image;

use super::{FILE_PATH, Offer, Toolbox, file, offer, parse};

pub const NAME: &str = "read_image";
/// Anthropic takes 5 MB of base64, and 8,000 pixels a side.
const MAX_BYTES: usize = 3_750_000;
const MAX_PIXELS: usize = 8000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arguments {
    file_path: String,
}

pub const OFFER: Offer = offer(NAME, "Shows you a PNG, JPEG, GIF or WebP file.", &[FILE_PATH], &["file_path"]);

pub fn read(toolbox: &Toolbox, arguments: Value) -> Result<(String, Image), String> {
    let Arguments { file_path } = parse(arguments)?;
    let place = toolbox.mounts.resolve(&file_path)?;
    let bytes = file::read_whole(&place)?;
    let (format, size) = match (imagesize::image_type(&bytes), imagesize::blob_size(&bytes)) {
        (Ok(ImageType::Png), Ok(size)) => ("png", size),
        (Ok(ImageType::Jpeg), Ok(size)) => ("jpeg", size),
        (Ok(ImageType::Gif), Ok(size)) => ("gif", size),
        (Ok(ImageType::Webp), Ok(size)) => ("webp", size),
        _ => return Err(format!("{place} is not a PNG, JPEG, GIF or WebP image.")),
    };
    let about = format!("{place}: {} by {} pixels, {} bytes", size.width, size.height, bytes.len());
    if bytes.len() > MAX_BYTES || size.width.max(size.height) > MAX_PIXELS {
        return Err(format!(
            "{about}. The limits are {MAX_PIXELS} pixels a side and {MAX_BYTES} bytes; scale it down."
        ));
    }
    Ok((about, Image { media_type: format!("image/{format}"), data: BASE64_STANDARD.encode(bytes) }))
}
