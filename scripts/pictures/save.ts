import sharp from 'sharp';

/** Writes `docs/pictures/<name>.png`, with a palette to keep the repository small. */
export async function savePicture(name: string, picture: { readonly data: Buffer } | undefined): Promise<void> {
  if (!picture) throw new Error(`${name} was not drawn`);
  await sharp(picture.data).png({ palette: true }).toFile(`docs/pictures/${name}.png`);
}
