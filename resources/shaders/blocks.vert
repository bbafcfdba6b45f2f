// Chunks, debris and the held tile.
layout(location = 0) in vec4 placeAndLayer; // The place is in 1/16 block.
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 outwardAndShade; // The shade is in percent, and negative in shadow.
layout(location = 3) in vec4 tint; // From 0 to 255.

uniform vec3 origin;

void main()
{
    vec4 position = viewProjection * vec4(origin + placeAndLayer.xyz / 16.0, 1.0);
    // Merged faces meet in T-junctions. Growing each by a sliver of a pixel closes the cracks.
    position += viewProjection * vec4(outwardAndShade.xyz * (position.w * 0.00004), 0.0);
    emit(position, vec3(texel / 16.0, placeAndLayer.w), outwardAndShade.w / 100.0, tint.rgb / 255.0);
}
