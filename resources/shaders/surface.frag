uniform mediump sampler2DArray textures;
uniform float opacity;
uniform float cutoff; // Fainter texels are dropped.
uniform vec3 fogCurve; // The shares of an exponential and of a linear fog, and how late that starts.
uniform vec4 clearing; // Where clouds are left out: the middle and half the size, in their coordinates.

in vec3 coordinatesAndFog;
flat in vec4 tintAndLayer;
flat in vec3 fogColour;

out vec4 colour;

#ifdef SLOPES
uniform sampler2D slopes;
in vec2 slopePlace;
#endif

// From the nearest mipmap, as cell_texture.h lays them out.
vec4 nearestTexel(vec2 place, float layer)
{
    vec2 cell = vec2(textureSize(textures, 0).xy) * vec2(0.5, 1.0);
    vec2 texels = max(abs(dFdx(place)), abs(dFdy(place))) * (cell * sqrt(2.0));
    float shrink = clamp(max(texels.x, texels.y), 1.0, cell.x);
    // 0.5 over the power of two below that, exactly: only its exponent is kept, and negated.
    float width = intBitsToFloat(0x7E800000 - (floatBitsToInt(shrink) & 0x7F800000));
    return texture(textures, vec3((fract(place.x) + 1.0) * width, place.y, layer));
}

void main()
{
    vec4 texel = nearestTexel(coordinatesAndFog.xy, tintAndLayer.w);
#ifdef SEE_THROUGH
    // Only where it is needed: a discard slows every pixel, taken or not.
    if (texel.a < cutoff) {
        discard;
    }
    colour.a = min(texel.a * opacity, 1.0); // Cut-outs ask for a huge opacity, to get hard edges.
#else
    colour.a = 1.0;
#endif
#ifdef CLOUDS
    colour.a *= smoothstep(0.9, 1.5, length((coordinatesAndFog.xy - clearing.xy) / clearing.zw));
#endif
#ifdef SLOPES
    texel.rgb *= texture(slopes, slopePlace).r * 2.0;
#endif
    float fog = coordinatesAndFog.z;
    float seen = clamp(exp2(fog * fogCurve.x) + fog * fogCurve.y + fogCurve.z, 0.0, 1.0);
    colour.rgb = mix(fogColour, texel.rgb * tintAndLayer.rgb, seen);
}
