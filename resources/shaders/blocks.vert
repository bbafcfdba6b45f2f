// Chunks, scenery, debris and the held tile.

layout(location = 0) in vec4 placeAndLayer; // The place is in 1/16 block.
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 outwardAndShade; // The shade is in percent, and negative in shadow.
layout(location = 3) in vec4 tintAndFlags; // From 0 to 255. The flags are those of frame.h.

uniform vec3 origin;
uniform float undersideShade;
uniform vec3 relief; // The middle height, the reciprocal of half the range, and the strength.

#ifdef SLOPES
uniform vec3 slopeScale;
out vec2 slopePlace;
#endif

void main()
{
    int flags = int(tintAndFlags.a);
    vec3 place = origin + placeAndLayer.xyz / 16.0;
    float height = clamp((place.y - relief.x) * relief.y, -1.5, 1.0);
    float shade = outwardAndShade.w / 100.0 * ((flags & 4) != 0 ? undersideShade : 1.0) * (1.0 + relief.z * height);
#ifdef SLOPES
    slopePlace = place.xz * slopeScale.xz;
#endif
    place += (flags & 1) != 0 ? vec3(0.1, -1.5, 0.1) / 16.0 : vec3(0.0);
    vec4 position = viewProjection * vec4(place, 1.0);
    // Merged faces meet in T-junctions. Growing each by a sliver of a pixel closes the cracks.
    position += viewProjection * vec4(outwardAndShade.xyz * (position.w * 0.00004), 0.0);
    emit(position, vec3(texel / 16.0, placeAndLayer.w), shade, tintAndFlags.rgb / 255.0, (flags & 2) != 0);
}
